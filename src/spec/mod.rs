//! What the specification says: its revisions, its rules and the shape of its messages.

mod revision;
pub mod schema;

pub use revision::{Era, Revision, Revisions, Transport};
