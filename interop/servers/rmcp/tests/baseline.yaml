# Failures that mcp-assay accepts for now. One that is mended has to leave this file: `--write-baseline` updates it.
# Comments, and a `reason:` on an entry, are kept.
format: 1
revisions: [2024-11-05, 2025-03-26, 2025-06-18, 2025-11-25, 2026-07-28]
known:
  - rule: jsonrpc.batch-received
    revision: 2025-03-26
