//! Our message schemas: what they say about a defect, and how they compare with the published ones.

mod defects;
mod differential;
mod errata;
mod extension;
mod generate;
mod mutate;
mod official;
