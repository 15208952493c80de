//! A conformance suite for Model Context Protocol servers.
//!
//! [`Suite`] turns it into trials for `cargo test`. Below that, [`run::check`] drives a server and returns a [`report::Report`].

pub mod baseline;
#[doc(hidden)]
pub mod cli;
mod client;
mod config;
mod finding;
mod oauth;
mod observe;
#[doc(hidden)]
pub mod pattern;
pub mod reference;
pub mod report;
pub mod run;
mod sample;
#[doc(hidden)]
pub mod scenario;
mod snapshot;
pub mod spec;
mod transport;
mod trials;
mod user_file;

pub use trials::Suite;
