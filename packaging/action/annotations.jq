# A JSON report as GitHub annotations: one for each broken rule that the baseline does not know.
def text: gsub("%"; "%25") | gsub("\r"; "%0D") | gsub("\n"; "%0A");

.strict as $strict
| (.reason // empty | "::error title=mcp-assay::\(text)"),
  (.stale[]? | "::error title=Stale baseline::\(text)"),
  (
    [.results[] | select((.outcome == "fail" or .outcome == "warn") and (.known | not))]
    | group_by(.rule)[]
    | (if .[0].waived then "notice" elif .[0].outcome == "fail" or $strict then "error" else "warning" end) as $kind
    | "::\($kind) title=\(.[0].rule)::\("In \(map(.revision) | join(", ")): \(.[-1].message)\n\(.[-1].spec)" | text)"
  )
