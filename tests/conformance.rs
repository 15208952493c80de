//! The library's trials, on the reference server. A user's own file looks like this one.

fn main() {
    let mut suite =
        mcp_assay::Suite::stdio(env!("CARGO_BIN_EXE_mcp-assay"), ["serve", "--fault", "logs-to-stdout"]);
    suite.options.selection.only =
        ["stdio.stdout-only-messages", "jsonrpc.method-not-found", "ping"].map(String::from).into();
    suite.baseline("tests/conformance-baseline.yaml").run()
}
