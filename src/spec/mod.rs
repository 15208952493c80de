//! What the specification says: its revisions, its rules and the shape of its messages.

pub mod data;
mod revision;
pub mod schema;

pub use revision::{Era, Revision, Revisions, Transport};
