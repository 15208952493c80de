//! One record of a run, and the views of it. Secrets are removed on the way in, and text is made safe on the way out.

mod evidence;
mod excerpt;
mod record;
mod redact;
mod summary;
pub mod terminal;
mod text;

pub use record::{FORMAT, Finding, Outcome, Report, RevisionReport, RuleResult, ServerInfo, Turn, Verdict};
pub(crate) use redact::Redactor;
pub use text::{printable, rerun_command, shell_words};
