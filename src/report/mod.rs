//! One record of a run, and the views of it. Secrets are removed on the way in, and text is made safe on the way out.

pub mod badge;
pub mod diff;
mod drift;
mod evidence;
mod excerpt;
mod grid;
pub mod html;
pub mod json;
pub mod junit;
mod mark;
pub mod markdown;
mod merge;
mod record;
mod redact;
mod replay;
mod scoreboard;
mod shell;
mod summary;
pub mod terminal;
mod text;
mod wording;

pub(crate) use drift::revealed;
pub use drift::{Change, Class};
pub(crate) use evidence::Transcripts;
pub use merge::{Column, columns};
pub(crate) use record::NOTHING_TESTED;
pub use record::{
    Excerpt, FORMAT, Finding, Outcome, Report, RevisionReport, RuleResult, RuleText, ServerInfo, ToolList,
    Turn, Verdict,
};
pub(crate) use redact::Redactor;
pub use shell::shell_words;
pub(crate) use text::plural;
pub use text::printable;
