//! Scenarios: their file format, and playing one against a server. `docs/scenarios.md` describes the format.

mod binding;
mod breaks;
mod expect;
mod format;
pub mod own;
mod play;
mod role;
mod steps;
mod subscription;

pub use binding::{Binding, Variables};
pub use format::{Broadcast, ConnectionKind, Once, Scenario};
pub use play::{Played, Stage, play};
pub use role::{Player, Role, RoleName, missing_role};
