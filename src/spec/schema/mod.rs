//! The shape of every message, per revision, and where a message departs from it.
//!
//! The definitions and the method table are data in `schemas/messages/`; `docs/schemas.md` describes them.

mod catalogue;
mod defect;
mod message;
mod notation;
mod source;

use serde_json::Value;

use super::Revision;
use catalogue::Catalogue;
pub use defect::{Defect, MAX_DEFECTS};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Sender {
    Client,
    Server,
}

impl Sender {
    pub fn peer(self) -> Self {
        match self {
            Self::Client => Self::Server,
            Self::Server => Self::Client,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MethodKind {
    Request,
    Notification,
}

/// None for a method that the revision does not define for that sender.
pub fn method_kind(revision: Revision, sender: Sender, method: &str) -> Option<MethodKind> {
    Catalogue::of(revision).method(sender, method).map(catalogue::Method::kind)
}

/// The methods that the revision defines for that sender, in alphabetical order.
pub fn methods(revision: Revision, sender: Sender) -> impl Iterator<Item = &'static str> {
    Catalogue::of(revision).method_names(sender)
}

/// What is wrong with one message (not a batch): one defect per cause, at most [`MAX_DEFECTS`].
///
/// `request` is the request that a response answers, where known (it picks the result definition).
pub fn validate(revision: Revision, sender: Sender, message: &Value, request: Option<&Value>) -> Vec<Defect> {
    message::defects(Catalogue::of(revision), sender, message, request)
}

/// The same for a value that stands at `pointer` in a message, against one of the revision's definitions.
pub fn validate_part(revision: Revision, definition: &str, pointer: &str, value: &Value) -> Vec<Defect> {
    let mut defects = defect::Defects::default();
    defects.check(Catalogue::of(revision).definition(definition), pointer, value);
    defects.into_vec()
}
