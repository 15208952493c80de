- id: meta.key-prefix-format
  level: MUST
  revisions: 2025-06-18..
  observe: wire
  rule: The prefix of a _meta key is made of valid dot-separated labels and ends in a slash.
  spec:
    2025-06-18: basic/index#meta
  test: A label starts with a letter, ends with a letter or digit, and may have hyphens inside. Keys without a prefix pass.
  fix: Rename the key to the form com.example/name.

- id: meta.key-name-format
  level: MUST
  revisions: 2025-06-18..
  observe: wire
  rule: The name in a _meta key starts and ends with a letter or digit, and has only those and "-", "_" or "." inside.
  spec:
    2025-06-18: basic/index#meta
  test: Read from the top-level keys of each _meta. An empty name is allowed, a leading underscore or a second slash is not.
  fix: Rename the key using ASCII letters and digits, with hyphens, underscores or dots only between them.

- id: meta.prefix-reverse-dns
  level: NOTE
  revisions: 2025-11-25..
  observe: wire
  rule: The prefix of a _meta key is a domain name in reverse order.
  spec:
    2025-11-25: basic/index#meta
  test: Only prefixes that plainly read forwards, such as example.com/, are noted.
  fix: Write com.example/ rather than example.com/.

- id: meta.reserved-prefix-2025-06
  level: NOTE
  revisions: 2025-06-18
  observe: wire
  rule: The server's own _meta keys avoid prefixes that have mcp or modelcontextprotocol before another label.
  spec:
    2025-06-18: basic/index#meta
  test: Read from the keys of each _meta. Those that MCP or an official extension defines pass.
  fix: Move the key under a prefix made from your own domain.

- id: meta.reserved-prefix
  level: NOTE
  revisions: 2025-11-25..
  observe: wire
  rule: The server's own _meta keys avoid prefixes whose second label is mcp or modelcontextprotocol.
  spec:
    2025-11-25: basic/index#meta
  test: Read from the keys of each _meta. Those that MCP or an official extension defines pass.
  fix: Move the key under a prefix made from your own domain.

- id: meta.reserved-values-no-assumptions
  level: MUST
  revisions: 2025-06-18..
  observe: none
  rule: The server makes no assumptions about the values of reserved _meta keys.
  spec:
    2025-06-18: basic/index#meta
  fix: Read reserved keys only as the specification defines them, and ignore those that you do not know.
  unchecked: An assumption is not something that shows in a message.

- id: meta.required-fields
  level: MUST
  revisions: 2026-07-28..
  observe: probe
  rule: A request without the protocol version or the client capabilities in _meta gets error -32602.
  spec:
    2026-07-28: basic/index#meta
  test: A valid request is sent without clientCapabilities. With no version at all, a server may treat it as an older revision, or answer -32020 over HTTP.
  fix: Require both _meta fields on every request instead of giving them defaults.

- id: meta.required-fields-400
  level: MUST
  revisions: 2026-07-28..
  transports: [http]
  observe: probe
  rule: A request refused for a missing _meta field gets status 400.
  spec:
    2026-07-28: basic/index#meta
  test: A valid request is sent without clientCapabilities. Other -32602 errors may have any status.
  fix: Check _meta before starting the HTTP response, and send the error with status 400.

- id: meta.client-info-neutral
  level: SHOULD
  revisions: 2026-07-28..
  observe: probe
  rule: The server behaves the same whatever clientInfo says, and when it is absent.
  spec:
    2026-07-28: basic/index#meta
  test: A read-only request is repeated with two client names and with none. Only a refusal or a repeatable difference counts.
  fix: Make clientInfo optional, and use it only for display and logs.

- id: meta.client-info-not-trusted
  level: NOTE
  revisions: 2026-07-28..
  observe: none
  rule: Security decisions do not depend on clientInfo.
  spec:
    2026-07-28: basic/index#meta
  fix: Decide access from verified credentials, since any client can claim any name.
  unchecked: A client has no way to learn which names a server might favour.

- id: meta.missing-capability-error
  level: MUST
  revisions: 2026-07-28..
  observe: fixture
  also_observed: true
  rule: A request that needs an undeclared client capability gets error -32021 with data.requiredCapabilities.
  spec:
    2026-07-28: basic/index#meta
  test: A tool that cannot work without a capability is called with none declared. The data must be a capabilities object, not an array.
  fix: Answer -32021 with data such as {"requiredCapabilities":{"sampling":{}}}.

- id: meta.missing-capability-400
  level: MUST
  revisions: 2026-07-28..
  transports: [http]
  observe: wire
  rule: Error -32021 is sent with status 400.
  spec:
    2026-07-28: basic/index#meta
  test: Read from every -32021, such as that of a tool which is called without a capability that it needs. There is no verdict if notifications had already opened a stream.
  fix: Check capabilities before starting the HTTP response, and send the error with status 400.
  needs_tool_call: true

- id: meta.server-info
  level: NOTE
  revisions: 2026-07-28..
  observe: wire
  rule: Every result has io.modelcontextprotocol/serverInfo in its _meta.
  spec:
    2026-07-28: basic/index#meta
  test: Read from results other than that of server/discover. A server may be configured to leave it out.
  fix: Add the server's name and version under that key wherever results are serialized.

- id: meta.trace-context-format
  level: MUST
  revisions: 2026-07-28..
  observe: wire
  rule: The traceparent, tracestate and baggage values in _meta are in their W3C formats.
  spec:
    2026-07-28: basic/index#meta
  test: Judged only where the server sends them. Later versions of traceparent and an empty tracestate pass.
  fix: Have your OpenTelemetry propagator write these values, or leave them out.
