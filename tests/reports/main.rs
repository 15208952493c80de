//! The reports, through the command line. `readers/` tries them in a browser and in other people's parsers.

mod command;
#[cfg(unix)]
mod commands;
mod diff;
mod files;
mod merge;
mod official_suite;
mod rule_reference;
#[cfg(unix)]
mod safety;
mod schema;
mod stored;
mod views;
