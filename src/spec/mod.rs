//! What the specification says: its revisions, its rules and the shape of its messages.

pub mod data;
pub mod embedded;
mod host;
pub mod message;
mod revision;
mod rule;
pub mod schema;
pub mod subscription;
pub mod task;

pub use host::Host;
pub use revision::{Era, Revision, Revisions, Transport};
pub use rule::{Level, Observe, Rule, RuleChoice, every_transport, suggestion};

/// Names that hold this are ours, and taken to name nothing on any server.
pub const ABSENT_NAME: &str = "mcp_assay_absent";
/// Begins each word that we make up afresh in a run.
pub const UNIQUE_PREFIX: &str = "assay0x";
