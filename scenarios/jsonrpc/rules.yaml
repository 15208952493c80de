- id: jsonrpc.version-field
  level: MUST
  observe: wire
  rule: Every message has "jsonrpc" set to the string "2.0".
  spec:
    2024-11-05: basic/messages
    2025-03-26: basic/index#messages
  test: Read from all traffic. The body of an HTTP 4xx or 5xx need not be a JSON-RPC message.
  fix: Add "jsonrpc":"2.0" to every response, request and notification that you send.

- id: jsonrpc.request-answered
  level: MUST
  observe: wire
  rule: Every valid request is answered with a result or an error.
  spec:
    2024-11-05: https://www.jsonrpc.org/specification#response_object
  test: Each request must be answered within the timeout, in any order. Cancelled requests, open subscriptions and refusals by HTTP status are exempt.
  fix: Make every path through the handler, exceptions included, end in a response.

- id: jsonrpc.response-id-echo
  level: MUST
  observe: wire
  rule: A response has the id of its request, unchanged in type and value.
  spec:
    2024-11-05: basic/messages#responses
    2025-03-26: basic/index#responses
  test: Requests use ids such as 0, negative and large integers, and empty, numeric and non-ASCII strings. A refusal at the HTTP level may have no id.
  fix: Copy the id as parsed, without converting it or treating 0 and "" as missing.

- id: jsonrpc.single-response
  level: MUST
  observe: wire
  rule: A request is answered only once, and no response names an id that was never sent.
  spec:
    2024-11-05: https://www.jsonrpc.org/specification#response_object
  test: Responses are matched to open requests. Replay on a resumed stream and errors without an id are allowed.
  fix: Send the response from one place, and return as soon as it is sent.

- id: jsonrpc.result-xor-error
  level: MUST
  observe: wire
  rule: A response holds either result or error, never both and never neither.
  spec:
    2024-11-05: basic/messages#responses
    2025-03-26: basic/index#responses
    2025-11-25: https://www.jsonrpc.org/specification#response_object
  test: Read from all responses. A member that is present with the value null counts as present.
  fix: Leave the unused member out instead of serializing it as null.

- id: jsonrpc.error-shape
  level: MUST
  observe: wire
  rule: A JSON-RPC error is an object with an integer code and a string message.
  spec:
    2024-11-05: https://www.jsonrpc.org/specification#error_object
    2025-03-26: basic/index#responses
    2025-11-25: basic/index#error-responses
  test: Read from all error responses. Any wording and any data are allowed, and plain HTTP error bodies are not judged.
  fix: Send errors as {"code":-32603,"message":"..."}, with any detail under data.

- id: jsonrpc.unreadable-id
  level: MUST
  observe: probe
  also_observed: true
  rule: When a request's id cannot be read, the error does not make one up.
  spec:
    2024-11-05: https://www.jsonrpc.org/specification#response_object
  test: Text that is not JSON is sent, and the errors in HTTP refusals are read. Each may have the id of its request, a null id or none.
  fix: Answer input that you have not read with a null id, or with no id from 2025-11-25.

- id: jsonrpc.notification-no-reply
  level: MUST
  observe: probe
  also_observed: true
  rule: A notification gets no response, even when its method is unknown.
  spec:
    2024-11-05: https://www.jsonrpc.org/specification#notification
    2025-03-26: basic/index#notifications
  test: Unknown notifications are followed by a marker request, and only the marker may be answered. Replies to our other notifications count too. An HTTP error status with an id-less error is allowed.
  fix: Check for an id before replying, and drop unknown notifications silently.
  replaces: [schema.messages-match]

- id: jsonrpc.notification-no-id
  level: MUST
  observe: wire
  rule: The server's notifications carry no id.
  spec:
    2024-11-05: basic/messages#notifications
    2025-03-26: basic/index#notifications
  test: Read from all messages whose method is a notification. A null id counts as an id.
  fix: Leave the id member out of notifications altogether.
  needs_tool_call: true

- id: jsonrpc.request-id-type
  level: MUST
  revisions: 2024-11-05..2025-11-25
  observe: wire
  rule: The id of a request that the server sends is a string or an integer.
  spec:
    2024-11-05: basic/messages#requests
    2025-03-26: basic/index#requests
  test: Read from the server's own requests. Zero, negative integers and the empty string are allowed, null is not.
  fix: Number your requests with a counter, or give them string ids.
  needs_tool_call: true

- id: jsonrpc.request-id-unique
  level: MUST
  revisions: 2024-11-05..2025-11-25
  observe: wire
  rule: The server does not reuse the id of one of its own requests within a session.
  spec:
    2024-11-05: basic/messages#requests
    2025-03-26: basic/index#requests
  test: The server's request ids are compared per session, answered ones included. Sharing an id with the client, or replaying on a resumed stream, is allowed.
  fix: Draw request ids from one counter that lasts as long as the session.
  needs_tool_call: true

- id: jsonrpc.no-server-requests
  level: MUST
  revisions: 2026-07-28..
  observe: wire
  rule: The server sends only responses and notifications, never a request.
  spec:
    2026-07-28: basic/patterns/index
  test: Any top-level message with both a method and an id breaks it, ping too. Entries of inputRequests are not messages.
  fix: Ask for client input with an input_required result, and stop sending pings.

- id: jsonrpc.utf8
  level: MUST
  revisions: 2025-03-26..
  observe: wire
  rule: Every message is valid UTF-8.
  spec:
    2025-03-26: basic/transports
    2026-07-28: basic/transports/index#messages
  test: The raw bytes are decoded strictly. JSON escapes and a byte-order mark at the start of an SSE stream are allowed, and stderr is not judged.
  fix: Set the output encoding to UTF-8 instead of relying on the locale.

- id: jsonrpc.result-type-present
  level: MUST
  revisions: 2026-07-28..
  observe: wire
  rule: Every result has a string resultType.
  spec:
    2026-07-28: basic/index#result-responses
  test: Read from all results of this revision, empty ones too.
  fix: Add "resultType":"complete" to every ordinary result.

- id: jsonrpc.result-type-known
  level: MUST
  revisions: 2026-07-28..
  observe: wire
  rule: A resultType is "complete", "input_required" or a value defined by an advertised extension.
  spec:
    2026-07-28: basic/index#resulttype
  test: Read from all results. Another value is allowed only when either side advertises an extension that may define it.
  fix: Use "complete" for finished results, and an extension's value only once that extension is advertised.

- id: jsonrpc.parse-error
  level: SHOULD
  observe: probe
  rule: Text that cannot be parsed as JSON gets error -32700.
  spec:
    2024-11-05: https://www.jsonrpc.org/specification#error_object
  test: Broken JSON is sent while nothing else runs, and the server must still serve the next request. A bare HTTP 4xx also passes, as does -32020 over HTTP from 2026-07-28.
  fix: Catch the JSON parser's failure, answer with -32700 and keep reading.

- id: jsonrpc.invalid-request
  level: SHOULD
  observe: probe
  rule: Valid JSON that is not a JSON-RPC request gets error -32600.
  spec:
    2024-11-05: https://www.jsonrpc.org/specification#error_object
  test: Objects with a bad method or jsonrpc member are sent, and the server must still serve the next request. A bare HTTP 4xx also passes, as does -32020 over HTTP from 2026-07-28.
  fix: Check the jsonrpc and method members before dispatching, and answer -32600 when they are wrong.

- id: jsonrpc.method-not-found
  level: SHOULD
  observe: probe
  rule: An unknown method gets error -32601.
  spec:
    2024-11-05: https://www.jsonrpc.org/specification#error_object
  test: An otherwise valid request names an invented method, by itself and under tools/.
  fix: Give the dispatcher a default branch that answers -32601.

- id: jsonrpc.invalid-params
  level: SHOULD
  observe: probe
  rule: A request refused for missing or mistyped params gets error -32602.
  spec:
    2024-11-05: https://www.jsonrpc.org/specification#error_object
  test: A parameter of an advertised method is left out or mistyped, and the server must still serve the next request. Serving it anyway is allowed, as is -32020 when a header mirrors that parameter.
  fix: Validate params before the handler runs, and report failures as -32602 rather than as internal errors.

- id: jsonrpc.batch-received
  level: MUST
  revisions: 2025-03-26
  observe: probe
  rule: The server processes a JSON-RPC batch.
  spec:
    2025-03-26: basic/index#batching
  test: Two pings are sent in one array. The answers may come in any order, together or apart.
  fix: Handle each member of a top-level array, or stop accepting revision 2025-03-26.

- id: jsonrpc.batch-each-answered
  level: SHOULD
  revisions: 2025-03-26
  observe: probe
  rule: Every request in a batch is answered, even if another one fails.
  spec:
    2025-03-26: https://www.jsonrpc.org/specification#batch
  test: An unknown method, a notification and a ping are batched. Both requests must be answered, in any order or grouping.
  fix: Handle errors per member, so that one failure does not end the batch.

- id: jsonrpc.batch-empty-single-error
  level: MUST
  revisions: 2025-03-26
  observe: probe
  rule: An empty batch is answered with a single error, not with an array or a result.
  spec:
    2025-03-26: https://www.jsonrpc.org/specification#batch
  test: An empty array is sent. Any error code or HTTP 4xx passes, and silence gives no verdict.
  fix: Answer [] with one -32600 error.

- id: jsonrpc.batch-no-empty-array
  level: MUST
  revisions: 2025-03-26
  observe: probe
  rule: A batch of notifications is not answered with an empty array.
  spec:
    2025-03-26: https://www.jsonrpc.org/specification#batch
  test: Notifications are batched and followed by a marker request. Silence, or an empty 202 over HTTP, passes.
  fix: Send nothing when a batch produces no responses.

- id: jsonrpc.no-batch-sent
  level: MUST
  revisions: 2025-06-18..
  observe: wire
  rule: The server does not send JSON-RPC batches.
  spec:
    2025-06-18: schema#jsonrpcmessage
  test: Any line, body or event that is a JSON array breaks it, unless it answers a batch from the client.
  fix: Send each message by itself.
