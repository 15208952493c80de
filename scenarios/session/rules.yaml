- id: session.id-visible-ascii
  level: MUST
  revisions: 2025-03-26..2025-11-25
  transports: [http]
  observe: wire
  rule: A session id has only visible ASCII characters, 0x21 to 0x7E.
  spec:
    2025-03-26: basic/transports#session-management
  test: Read from Mcp-Session-Id in the answer to initialize. Having no sessions is allowed.
  fix: Use a UUID, or random bytes in hex or base64url.

- id: session.id-unguessable
  level: SHOULD
  revisions: 2025-03-26..2025-11-25
  transports: [http]
  observe: probe
  rule: Session ids are unique and hard to guess.
  spec:
    2025-03-26: basic/transports#session-management
  test: Three sessions are opened. Only repeats, and ids that differ in fewer than ten characters, as counters and clocks do, are reported.
  fix: Generate session ids from a cryptographically secure random source.

- id: session.missing-id-400
  level: SHOULD
  revisions: 2025-03-26..2025-11-25
  transports: [http]
  observe: probe
  rule: A request that is refused for lacking a session id gets status 400.
  spec:
    2025-03-26: basic/transports#session-management
  test: A POST and a GET are sent without the id that the handshake issued. Serving them is allowed.
  fix: Answer 400 when Mcp-Session-Id is missing from a request other than initialize.

- id: session.terminated-404
  level: MUST
  revisions: 2025-03-26..2025-11-25
  transports: [http]
  observe: probe
  rule: A request with the id of an ended session gets status 404.
  spec:
    2025-03-26: basic/transports#session-management
  test: The id is used again, with each verb, after a successful DELETE. There is no verdict if the server refuses the DELETE.
  fix: Forget a session when it ends, and answer 404 for ids that you do not know.

- id: session.id-ignored
  level: SHOULD
  revisions: 2026-07-28..
  transports: [http]
  observe: probe
  rule: A server with no handshake revisions ignores Mcp-Session-Id.
  spec:
    2026-07-28: basic/transports/streamable-http#earlier-streamable-http-revisions
  test: A valid request is repeated with an invented session id, and must fare the same.
  fix: Remove the session lookup.

- id: session.id-not-issued
  level: SHOULD
  revisions: 2026-07-28..
  transports: [http]
  observe: wire
  rule: A server with no handshake revisions neither issues nor echoes Mcp-Session-Id.
  spec:
    2026-07-28: basic/transports/streamable-http#earlier-streamable-http-revisions
  test: Read from all response headers, including those for a request that sent an id.
  fix: Stop setting Mcp-Session-Id on responses.
