//! The binary, as a user runs it.

mod auth;
mod bad_input;
mod config;
mod detection;
mod drafts;
mod fuzz;
mod gate;
mod host_limits;
mod hosts;
mod output;
mod own;
#[cfg(unix)]
mod processes;
mod run;
mod snapshot;
mod web;
