//! A well-behaved client of either era, which can also be told to misbehave in one way at a time.

mod answering;
mod answers;
mod caller;
mod cancelling;
mod compose;
mod connection;
mod dialer;
mod exchange;
mod guard;
mod headers;
mod hosting;
mod listed;
mod opening;
mod pace;
mod patience;
mod rounds;
mod script;
mod target;
mod tasks;
mod waiting;
mod walk;

pub use answers::Answers;
pub use caller::Caller;
pub use compose::full_capabilities;
pub use connection::{Connection, Outgoing, Profile};
pub use dialer::Dialer;
pub use exchange::{Exchange, Outcome};
pub use headers::SESSION as SESSION_HEADER;
pub use listed::Listed;
pub use opening::Opening;
pub use rounds::Dialogue;
pub use script::Script;
pub use target::Target;
pub use waiting::Wait;
pub use walk::{LISTS, List, Repeat, TASK_LIST, Walk, WalkEnd};
