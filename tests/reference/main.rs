//! The reference server and the fault layer, seen over raw HTTP with none of the judge's client.

mod faults;
mod server;
mod wire;
