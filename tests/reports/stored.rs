//! A report that an earlier release wrote opens whole.

use mcp_assay::report::json;
use serde_json::Value;

#[test]
fn format_1_loses_nothing() {
    let stored = include_str!("stored/format-1.json");
    let again = json::render(&json::parse(stored.as_bytes()).unwrap());
    assert_eq!(again.parse::<Value>().unwrap(), stored.parse::<Value>().unwrap());
}
