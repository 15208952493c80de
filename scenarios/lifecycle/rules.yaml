- id: lifecycle.initialize-result
  level: MUST
  revisions: 2024-11-05..2025-11-25
  observe: probe
  also_observed: true
  rule: The answer to initialize has protocolVersion, capabilities, and serverInfo with a name and a version.
  spec:
    2024-11-05: basic/lifecycle#initialization
  test: A valid initialize that declares every client capability of the revision is sent on a new connection. Empty capabilities and extra members are allowed.
  fix: Return all three members from initialize, with {} for capabilities if there are none, whatever the client declares.

- id: lifecycle.initialize-first
  level: MUST
  revisions: 2024-11-05..2025-11-25
  transports: [stdio, sse]
  observe: wire
  rule: The server waits for initialize before it sends protocol messages.
  spec:
    2024-11-05: basic/lifecycle#initialization
  test: If anything precedes the result of initialize, a new connection is sent only a ping. Pings, log messages, stderr and the SSE endpoint event are allowed.
  fix: Hold back notifications and requests raised at start-up until the handshake is done.

- id: lifecycle.no-early-requests
  level: SHOULD
  revisions: 2024-11-05..2025-11-25
  observe: probe
  also_observed: true
  rule: The server sends no request but ping before notifications/initialized.
  spec:
    2024-11-05: basic/lifecycle#initialization
  test: The notification is held back after initialize. Pings and notifications are allowed meanwhile.
  fix: Send requests such as roots/list from the handler of notifications/initialized, or later.

- id: lifecycle.version-respected-should
  level: SHOULD
  revisions: 2024-11-05..2025-03-26
  observe: wire
  rule: The server uses no method or content type from a revision later than the negotiated one.
  spec:
    2024-11-05: basic/lifecycle#operation
  test: Read from all traffic, for instance audio under 2024-11-05 or a resource link. Extra object members are allowed.
  fix: Remember the negotiated version, and leave out or convert what it does not define.
  replaces: [schema.messages-match]
  needs_tool_call: true

- id: lifecycle.version-respected
  level: MUST
  revisions: 2025-06-18..2025-11-25
  observe: wire
  rule: The server sends nothing that only a revision later than the negotiated one can express.
  spec:
    2025-06-18: basic/lifecycle#operation
  test: Read from all traffic, for instance URL elicitation under 2025-06-18 or an input_required result. Extra object members are allowed.
  fix: Remember the negotiated version, and leave out or convert what it does not define.
  replaces: [schema.messages-match]
  needs_tool_call: true

- id: lifecycle.capabilities-respected-should
  level: SHOULD
  revisions: 2024-11-05..2025-03-26
  observe: wire
  rule: The server uses no capability that the handshake did not declare.
  spec:
    2024-11-05: basic/lifecycle#operation
  test: Sampling and roots requests need the client's capability, and change notifications need the server's own flag.
  fix: Check the client's capabilities before sending it a request, and declare listChanged or subscribe if you notify.

- id: lifecycle.capabilities-respected
  level: MUST
  revisions: 2025-06-18..2025-11-25
  observe: wire
  rule: The server uses no capability that the handshake did not declare.
  spec:
    2025-06-18: basic/lifecycle#operation
  test: Sampling, roots and elicitation requests need the client's capability, and change notifications need the server's own flag.
  fix: Check the client's capabilities before sending it a request, and declare listChanged or subscribe if you notify.

- id: lifecycle.unknown-capabilities-tolerated
  level: SHOULD
  observe: probe
  rule: A client that declares an unknown capability is still served.
  spec:
    2024-11-05: https://github.com/modelcontextprotocol/modelcontextprotocol/blob/main/schema/2024-11-05/schema.ts
    2025-03-26: https://github.com/modelcontextprotocol/modelcontextprotocol/blob/main/schema/2025-03-26/schema.ts
    2025-06-18: schema#clientcapabilities
  test: An accepted opening request is repeated with an invented capability, and with those of later revisions.
  fix: Ignore unknown keys when you parse client capabilities.

- id: lifecycle.request-timeout
  level: NOTE
  revisions: 2024-11-05..2025-11-25
  observe: none
  rule: The server's own requests have a timeout.
  spec:
    2024-11-05: basic/lifecycle#error-handling
    2025-03-26: basic/lifecycle#timeouts
  fix: Give each request to the client a deadline, with a maximum that progress cannot extend.
  unchecked: The specification gives no duration, so no wait is long enough to show that there is none.

- id: lifecycle.timeout-cancels
  level: SHOULD
  revisions: 2025-03-26..2025-11-25
  observe: fixture
  rule: The server sends notifications/cancelled for a request of its own that has timed out.
  spec:
    2025-03-26: basic/lifecycle#timeouts
  test: A request from a tool with a known short timeout is left unanswered. There is no verdict while the server still waits.
  fix: On timeout, send notifications/cancelled with the request's id and stop waiting.

- id: lifecycle.no-handshake-needed
  level: MUST
  revisions: 2026-07-28..
  observe: probe
  rule: A request with complete _meta is served even when it is the first on its connection.
  spec:
    2026-07-28: basic/index#statelessness
  test: A list is requested on a new connection, with no server/discover or initialize before it.
  fix: Drop the "not initialized" guard for requests that carry their version in _meta.

- id: lifecycle.no-context-carryover
  level: MUST
  revisions: 2026-07-28..
  observe: probe
  rule: The version, capabilities and identity of one request are not carried over to the next.
  spec:
    2026-07-28: basic/index#statelessness
  test: Valid and flawed requests alternate on one connection, and each must fare as it does on a new one.
  fix: Read these values from each request's _meta, and do not store them on the connection.

- id: lifecycle.interleaved-requests
  level: SHOULD
  revisions: 2026-07-28..
  observe: probe
  rule: Requests from unrelated conversations can share one connection.
  spec:
    2026-07-28: basic/index#statelessness
  test: Read-only requests with different client details are sent together. They may be answered in any order, or one at a time.
  fix: Keep client details in the context of each request, not in shared variables.

- id: lifecycle.no-connection-affinity
  level: SHOULD
  revisions: 2026-07-28..
  observe: fixture
  rule: An operation begun on one connection can be continued on another.
  spec:
    2026-07-28: basic/index#statelessness
  test: Over HTTP, a cursor is used on another TCP connection with the same credentials. State lost with a stdio process gives no verdict.
  fix: Make cursors and handles self-contained, or keep their state in a store that all connections share.

- id: lifecycle.explicit-state-handles
  level: MUST
  revisions: 2026-07-28..
  observe: none
  rule: State that spans requests is named by an identifier that the client passes each time.
  spec:
    2026-07-28: basic/index#statelessness
  fix: Return a handle for such state, and take it as an argument in later requests.
  unchecked: From outside, state hidden in a connection looks like ordinary application data.
