//! A conformance suite for Model Context Protocol servers.

pub mod pattern;
pub mod spec;
