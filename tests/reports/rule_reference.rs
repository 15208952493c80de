use std::{env, fs};

#[test]
fn the_rule_reference_is_current() {
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/docs/rules.md");
    let current = mcp_assay::report::markdown::rule_reference();
    if env::var_os("MCP_ASSAY_UPDATE").is_some() {
        fs::write(path, &current).unwrap();
    }
    assert!(
        fs::read_to_string(path).unwrap().lines().eq(current.lines()),
        "docs/rules.md is out of date: MCP_ASSAY_UPDATE=1 cargo test --test reports rule_reference"
    );
}
