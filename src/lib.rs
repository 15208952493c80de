//! A conformance suite for Model Context Protocol servers.

pub mod pattern;
pub mod reference;
pub mod spec;
