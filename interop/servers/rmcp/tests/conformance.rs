fn main() {
    mcp_assay::Suite::stdio(env!("CARGO_BIN_EXE_stock-rmcp"), ["stdio"]).baseline("tests/baseline.yaml").run()
}
