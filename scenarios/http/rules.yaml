- id: http.single-endpoint
  level: MUST
  revisions: 2025-03-26..
  transports: [http]
  observe: probe
  rule: A single URL accepts every client message by POST.
  spec:
    2025-03-26: basic/transports#streamable-http
    2026-07-28: basic/transports/streamable-http
  test: After the opening, no request may get a bare 405 or a redirect that turns it into a GET. A URL that takes no message at all gives no verdict.
  fix: Route all POSTs on the MCP path to one JSON-RPC handler.

- id: http.origin-rejected
  level: MUST
  revisions: 2025-03-26..
  transports: [http]
  observe: probe
  rule: A request from an untrusted Origin is refused.
  spec:
    2025-03-26: basic/transports#security-warning
    2026-07-28: basic/transports/streamable-http#security--endpoint
  test: Accepted requests of each verb, and initialize, are repeated with foreign and look-alike origins, and any refusal passes. Only a loopback server without credentials, or one whose policy --origins states, can fail.
  fix: Compare Origin with a list of allowed origins on every request, and answer 403 otherwise.

- id: http.origin-403
  level: MUST
  revisions: 2025-11-25..
  transports: [http]
  observe: probe
  rule: A request that is refused for its Origin gets status 403.
  spec:
    2025-11-25: basic/transports#security-warning
    2026-07-28: basic/transports/streamable-http#security--endpoint
  test: Judged when the same request is served without the foreign Origin. Any body is allowed.
  fix: Answer 403 when the Origin check fails.

- id: http.bind-localhost
  level: NOTE
  transports: [sse, http]
  observe: none
  rule: A server for local use listens only on the loopback interface.
  spec:
    2024-11-05: basic/transports#security-warning
    2026-07-28: basic/transports/streamable-http#security--endpoint
  fix: Bind to 127.0.0.1 rather than 0.0.0.0 when running locally.
  unchecked: A URL reveals neither the bind address nor whether the server is meant to be local.

- id: http.authentication
  level: NOTE
  transports: [sse, http]
  observe: probe
  rule: Clients have to authenticate.
  spec:
    2024-11-05: basic/transports#security-warning
    2026-07-28: basic/transports/streamable-http#security--endpoint
  test: The opening request is sent without the user's headers and URL query, and must get 401 or 403. Protection by a network, a proxy or a secret path cannot be seen.
  fix: Require credentials, such as a bearer token, unless the server is meant to be open.

- id: http.request-content-type
  level: MUST
  revisions: 2025-03-26..
  transports: [http]
  observe: wire
  rule: A posted request is answered with application/json or text/event-stream.
  spec:
    2025-03-26: basic/transports#sending-messages-to-the-server
    2026-07-28: basic/transports/streamable-http#sending-messages
  test: Read from 2xx answers to requests, ignoring case and parameters. An empty 202 breaks it.
  fix: Return the response in the POST's own body, with one of these two content types.
  replaces: [jsonrpc.request-answered]

- id: http.json-body-is-response
  level: MUST
  revisions: 2025-03-26..
  transports: [http]
  observe: wire
  rule: A JSON answer to a posted request holds that request's response and nothing else.
  spec:
    2025-03-26: basic/transports#sending-messages-to-the-server
    2026-07-28: basic/transports/streamable-http#sending-messages
  test: The whole body is parsed as one value. Indentation is allowed, as is an array that answers a 2025-03-26 batch.
  fix: Put only the response in a JSON body, and use an event stream to send more.
  replaces: [jsonrpc.request-answered, jsonrpc.single-response, jsonrpc.no-batch-sent]

- id: http.stream-events-are-messages
  level: MUST
  revisions: 2025-03-26..
  transports: [http]
  observe: wire
  rule: An event stream is valid SSE, and each of its message events holds a JSON-RPC message.
  spec:
    2025-03-26: basic/transports#sending-messages-to-the-server
    2026-07-28: basic/transports/streamable-http#receiving-messages
  test: Read from all streams. Comments, events with empty data, multi-line data and any SSE line ending are allowed.
  fix: 'Write each message as "data: <JSON>" followed by a blank line, and use comments for keep-alives.'
  replaces: [jsonrpc.request-answered, http.stream-has-response]

- id: http.notification-202
  level: MUST
  revisions: 2025-03-26..
  transports: [http]
  observe: probe
  rule: A notification that the server accepts gets status 202 with no body.
  spec:
    2025-03-26: basic/transports#sending-messages-to-the-server
    2026-07-28: basic/transports/streamable-http#sending-messages
  test: A notification is posted. An error status is allowed, but 200, 204 or a body on success is not.
  fix: Answer accepted notifications with 202, and write no body.
  replaces: [jsonrpc.notification-no-reply]

- id: http.client-response-202
  level: MUST
  revisions: 2025-03-26..2025-11-25
  transports: [http]
  observe: fixture
  rule: A client's response that the server accepts gets status 202 with no body.
  spec:
    2025-03-26: basic/transports#sending-messages-to-the-server
  test: A tool makes the server send a request, and the reply to it is posted. A refusal counts only if the server takes no such reply at all.
  fix: Answer posted responses with 202, and write no body.
  needs_tool_call: true

- id: http.refused-message-status
  level: MUST
  revisions: 2025-03-26..
  transports: [http]
  observe: probe
  also_observed: true
  rule: A posted notification or response that the server rejects gets an HTTP error status.
  spec:
    2025-03-26: basic/transports#sending-messages-to-the-server
    2026-07-28: basic/transports/streamable-http#sending-messages
  test: Notifications with unusable params are posted. Any 4xx or 5xx passes and a plain 202 gives no verdict, but a 2xx with an error breaks it.
  fix: Send such errors with status 400.
  replaces: [jsonrpc.notification-no-reply]

- id: http.stream-has-response
  level: SHOULD
  revisions: 2025-03-26..2025-11-25
  transports: [http]
  observe: wire
  rule: The event stream of a POST eventually carries the response to each request posted.
  spec:
    2025-03-26: basic/transports#sending-messages-to-the-server
  test: A stream that closes after an event id is resumed before it is judged. Cancelled requests and expired sessions are exempt.
  fix: Write the response to the stream of the POST that carried the request.
  replaces: [jsonrpc.request-answered]

- id: http.stream-not-closed-early
  level: SHOULD
  revisions: 2025-03-26..2025-06-18
  transports: [http]
  observe: wire
  rule: The event stream of a POST stays open until its responses are sent.
  spec:
    2025-03-26: basic/transports#sending-messages-to-the-server
  test: Reported when the stream ends first and the response comes only by resuming. Cancelled requests and expired sessions are exempt.
  fix: Close a stream early only for clients of 2025-11-25.

- id: http.stream-ends-after-response
  level: SHOULD
  revisions: 2025-03-26..
  transports: [http]
  observe: wire
  rule: The event stream of a POST ends after its last response.
  spec:
    2025-03-26: basic/transports#sending-messages-to-the-server
    2026-07-28: basic/transports/streamable-http#receiving-messages
  test: The HTTP body must end shortly after the response. The TCP connection may stay open.
  fix: End the HTTP response once the JSON-RPC response is written.

- id: http.stream-messages-related-should
  level: SHOULD
  revisions: 2025-03-26..2025-11-25
  transports: [http]
  observe: fixture
  rule: Messages on the event stream of a POST relate to the request that was posted.
  spec:
    2025-03-26: basic/transports#sending-messages-to-the-server
  test: Two calls with different progress tokens run at once, and each token must stay on its own stream. Logs, pings and list changes are not judged.
  fix: Route each message by the request that caused it, not to the latest open stream.
  needs_tool_call: true

- id: http.stream-notifications-related
  level: MUST
  revisions: 2026-07-28..
  transports: [http]
  observe: fixture
  rule: Notifications on a response stream relate to the request that opened it.
  spec:
    2026-07-28: basic/transports/streamable-http#receiving-messages
  test: Two calls with different progress tokens run at once. Neither call's stream may carry the other's progress, or a subscription's notifications.
  fix: Route each notification by the request that caused it, not to the latest open stream.
  needs_tool_call: true

- id: http.disconnect-not-cancel
  level: SHOULD
  revisions: 2025-03-26..2025-11-25
  transports: [http]
  observe: fixture
  rule: A request keeps running when its connection drops.
  spec:
    2025-03-26: basic/transports#sending-messages-to-the-server
  test: The stream of a slow call is dropped, and the call's effect is looked for afterwards. The response need not be redelivered.
  fix: Cancel work on notifications/cancelled, not when the HTTP connection closes.

- id: http.priming-event
  level: SHOULD
  revisions: 2025-11-25
  transports: [http]
  observe: wire
  rule: The event stream of a POST opens with an event that has an id and no data.
  spec:
    2025-11-25: basic/transports#sending-messages-to-the-server
  test: Judged only for a server that gives its events ids. GET streams and the answer to initialize are exempt.
  fix: Write an id field and an empty data field as soon as the stream opens.

- id: http.retry-before-close
  level: SHOULD
  revisions: 2025-11-25
  transports: [http]
  observe: fixture
  rule: The server sends a retry field before it disconnects an unfinished stream.
  spec:
    2025-11-25: basic/transports#sending-messages-to-the-server
  test: A tool makes the server disconnect midway. A retry field anywhere earlier on that connection passes.
  fix: Write a retry field with the delay in milliseconds before closing the connection.

- id: http.get-stream-or-405
  level: MUST
  revisions: 2025-03-26..2025-11-25
  transports: [http]
  observe: probe
  rule: A GET on the MCP endpoint gets an event stream or status 405.
  spec:
    2025-03-26: basic/transports#listening-for-messages-from-the-server
  test: One GET is sent after the handshake. The stream may stay silent or close at once.
  fix: Answer GET with 405 if you offer no standalone stream.

- id: http.get-no-responses
  level: MUST
  revisions: 2025-03-26..2025-11-25
  transports: [http]
  observe: wire
  rule: A GET stream carries no responses, unless it resumes the stream of a request.
  spec:
    2025-03-26: basic/transports#listening-for-messages-from-the-server
  test: A plain GET stays open while requests are posted. Requests and notifications on it are allowed.
  fix: Send each response in the answer to its own POST.
  replaces: [jsonrpc.single-response]

- id: http.get-messages-unrelated
  level: SHOULD
  revisions: 2025-03-26..2025-11-25
  transports: [http]
  observe: fixture
  rule: A standalone GET stream carries no message that belongs to a running request.
  spec:
    2025-03-26: basic/transports#listening-for-messages-from-the-server
  test: A call's progress token must not appear on the GET stream. List changes, resource updates and logs are allowed there.
  fix: Send progress and other messages about a request on that request's POST stream.
  needs_tool_call: true

- id: http.no-broadcast
  level: MUST
  revisions: 2025-03-26..2025-11-25
  transports: [http]
  observe: fixture
  also_observed: true
  rule: A message is sent on only one of a client's streams.
  spec:
    2025-03-26: basic/transports#multiple-connections
  test: Copies of a progress notification or a request are looked for on the session's other streams, and a resource is changed once with two GET streams open. Refusing a second GET is allowed.
  fix: Pick one stream for each message instead of writing to all of them.
  needs_tool_call: true
  replaces: [http.get-messages-unrelated, http.stream-messages-related-should]

- id: http.event-id-unique
  level: MUST
  revisions: 2025-03-26..2025-11-25
  transports: [http]
  observe: wire
  rule: An SSE event id is unique across all streams of a session, or of a client if there is no session.
  spec:
    2025-03-26: basic/transports#resumability-and-redelivery
  test: Explicit ids are compared across streams. Events without ids and replays on a resumed stream are allowed.
  fix: Build event ids from a stream id and a position in that stream.

- id: http.event-id-per-stream
  level: NOTE
  revisions: 2025-03-26..2025-11-25
  transports: [http]
  observe: none
  rule: An SSE event id identifies its stream and a position in it.
  spec:
    2025-03-26: basic/transports#resumability-and-redelivery
  fix: Build event ids from a stream id and a position in that stream.
  unchecked: Event ids are opaque to clients, so only their effect on replay can be seen.

- id: http.replay-same-stream
  level: MUST
  revisions: 2025-03-26..2025-11-25
  transports: [http]
  observe: probe
  rule: Resuming a stream with Last-Event-ID replays no message of another stream.
  spec:
    2025-03-26: basic/transports#resumability-and-redelivery
  test: The stream of a request is resumed, and must bring neither the response to a later request nor that to a request with the same id in a second session of ours. Replaying nothing, or refusing, is allowed.
  fix: Store events per stream, and replay only from the stream that the id belongs to.
  replaces: [jsonrpc.single-response]

- id: http.no-buffering-header
  level: SHOULD
  revisions: 2026-07-28..
  transports: [http]
  observe: wire
  rule: 'An event stream is sent with the header "X-Accel-Buffering: no".'
  spec:
    2026-07-28: basic/transports/streamable-http#receiving-messages
  test: Read from SSE answers. A proxy may remove the header, so its absence counts only on a direct connection.
  fix: Set X-Accel-Buffering to no on every text/event-stream response.

- id: http.unsupported-version-400
  level: MUST
  revisions: 2026-07-28..
  transports: [http]
  observe: probe
  rule: A request for an unsupported protocol version gets status 400.
  spec:
    2026-07-28: basic/transports/streamable-http#protocol-version-header
  test: An impossible date is sent as the version, the same in _meta and in the header.
  fix: Send error -32022 with status 400.

- id: http.unknown-method-404
  level: MUST
  revisions: 2026-07-28..
  transports: [http]
  observe: probe
  rule: An unknown method gets status 404 with error -32601 in the body.
  spec:
    2026-07-28: basic/transports/streamable-http#protocol-version-header
  test: An invented method is sent with matching headers, and so are some that this revision dropped, which may still be served. Unknown tools, prompts and resources are not unknown methods.
  fix: Look the method up before starting the HTTP response, and send -32601 with status 404.

- id: http.get-delete-405
  level: SHOULD
  revisions: 2026-07-28..
  transports: [http]
  observe: probe
  rule: A server with no handshake revisions answers GET and DELETE with status 405.
  spec:
    2026-07-28: basic/transports/streamable-http#earlier-streamable-http-revisions
  test: Both are sent to a server that refuses initialize. An authorization challenge is allowed.
  fix: Answer 405 to GET and DELETE on the MCP endpoint.

- id: http.last-event-id-ignored
  level: SHOULD
  revisions: 2026-07-28..
  transports: [http]
  observe: probe
  rule: A server with no handshake revisions ignores Last-Event-ID.
  spec:
    2026-07-28: basic/transports/streamable-http#earlier-streamable-http-revisions
  test: A valid POST is repeated with the header, and must fare the same with nothing replayed.
  fix: Remove the handling of Last-Event-ID.
