//! A conformance suite for Model Context Protocol servers.
//!
//! [`run::check`] drives a server and returns a [`report::Report`]. `docs/architecture.md` shows the way through.

pub mod cli;
mod client;
mod finding;
mod observe;
pub mod pattern;
pub mod reference;
pub mod report;
pub mod run;
pub mod scenario;
pub mod spec;
mod transport;
