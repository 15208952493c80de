//! The binary, as a user runs it.

mod bad_input;
mod config;
mod detection;
mod drafts;
mod gate;
mod host_limits;
mod hosts;
mod output;
#[cfg(unix)]
mod processes;
mod run;
mod snapshot;
mod web;
