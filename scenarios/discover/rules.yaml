- id: discover.implemented
  level: MUST
  revisions: 2026-07-28..
  observe: probe
  also_observed: true
  rule: The server answers server/discover with its versions and capabilities.
  spec:
    2026-07-28: server/discover
  test: Judged for a server that speaks this revision. Empty capabilities are allowed.
  fix: Add a server/discover handler that returns supportedVersions and capabilities.

- id: discover.versions-accurate
  level: SHOULD
  revisions: 2026-07-28..
  observe: probe
  rule: The supportedVersions list has the version being served, and none from 2026-07-28 on that is refused.
  spec:
    2026-07-28: server/discover#discoverresult
  test: Each listed version from 2026-07-28 on is tried. Handshake revisions may be listed or left out.
  fix: Build supportedVersions from the list that you check requests against.

- id: discover.server-info
  level: SHOULD
  revisions: 2026-07-28..
  observe: probe
  rule: The server/discover result has io.modelcontextprotocol/serverInfo in its _meta.
  spec:
    2026-07-28: server/discover#discoverresult
  test: Read from the result. A serverInfo at the top level does not count.
  fix: Put the server's name and version under that key in the result's _meta.

- id: discover.instructions-helpful
  level: NOTE
  revisions: 2026-07-28..
  observe: none
  rule: The server's instructions guide a model without repeating the tool descriptions.
  spec:
    2026-07-28: schema#discoverresult
  fix: Use instructions for what spans tools, such as the order in which to call them.
  unchecked: Whether a text is helpful is a matter of opinion.
