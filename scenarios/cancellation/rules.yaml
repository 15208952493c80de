- id: cancellation.stops-work
  level: SHOULD
  observe: fixture
  rule: The server stops work on a cancelled request and frees its resources.
  spec:
    2024-11-05: basic/utilities/cancellation#behavior-requirements
    2026-07-28: basic/patterns/cancellation#behavior-requirements
  test: A slow tool that is known to be cancellable is cancelled, and a second tool is asked whether it stopped, for up to the time-out.
  fix: Pass a cancellation signal to handlers, and check it during long work.

- id: cancellation.no-response
  level: SHOULD
  revisions: 2024-11-05..2025-11-25
  observe: fixture
  rule: A cancelled request gets no response.
  spec:
    2024-11-05: basic/utilities/cancellation#behavior-requirements
  test: A slow tool is cancelled long before it would end. Once it is seen to have stopped, any response counts against it.
  fix: Drop the response of a cancelled request instead of sending an error for it.

- id: cancellation.silent-after-cancel
  level: MUST
  revisions: 2026-07-28..
  transports: [stdio]
  observe: fixture
  rule: The server sends nothing more for a request after it is cancelled.
  spec:
    2026-07-28: basic/transports/stdio#cancellation
  test: A cancellable tool or a subscription is cancelled, and then watched. Messages already on their way are allowed.
  fix: Discard the response and all notifications of a request once it is cancelled.

- id: cancellation.late-tolerated
  level: MUST
  observe: probe
  rule: The server copes with a cancellation that comes too late.
  spec:
    2024-11-05: basic/utilities/cancellation#timing-considerations
    2026-07-28: basic/patterns/cancellation#timing-considerations
  test: A quick request is cancelled after its response, and the next request must work. On stdio, and where closing a stream cancels, others are cancelled as they are being answered.
  fix: Do nothing when the request to cancel has already finished.
  replaces: [jsonrpc.request-answered]

- id: cancellation.unknown-id-ignored
  level: SHOULD
  observe: probe
  rule: A cancellation for an unknown request id is ignored.
  spec:
    2024-11-05: basic/utilities/cancellation#error-handling
    2026-07-28: basic/patterns/cancellation#error-handling
  test: Unused ids are cancelled. No reply may come, a slow call must go on, and the next request must work.
  fix: Do nothing when no running request has the id.
  replaces: [jsonrpc.request-answered]

- id: cancellation.malformed-ignored
  level: SHOULD
  observe: probe
  rule: A malformed cancellation is ignored.
  spec:
    2024-11-05: basic/utilities/cancellation#error-handling
    2026-07-28: basic/patterns/cancellation#error-handling
  test: The requestId is left out or is an object. The next request must work, and only an HTTP error status may come in reply.
  fix: Drop a cancellation whose params do not parse, and keep reading.
  replaces: [jsonrpc.request-answered]

- id: cancellation.own-requests-only
  level: MUST
  revisions: 2024-11-05..2025-11-25
  observe: wire
  rule: The server cancels only its own requests that are still open.
  spec:
    2024-11-05: basic/utilities/cancellation#behavior-requirements
  test: Each cancellation must name a request that the server sent. One that crosses the client's answer is allowed.
  fix: To give up on a client's request, answer it with an error instead of cancelling it.

- id: cancellation.not-for-tasks
  level: MUST
  revisions: 2025-11-25
  observe: wire
  rule: The server uses tasks/cancel, not notifications/cancelled, for a request that it sent as a task.
  spec:
    2025-11-25: basic/utilities/cancellation#behavior-requirements
  test: Judged when the client has accepted one of the server's requests as a task.
  fix: Send tasks/cancel with the task's id.

- id: cancellation.late-response-ignored
  level: SHOULD
  revisions: 2024-11-05..2025-11-25
  observe: fixture
  rule: The server ignores a response to a request that it has cancelled.
  spec:
    2024-11-05: basic/utilities/cancellation#behavior-requirements
  test: A request that the server cancelled is answered anyway, and the next request must work.
  fix: Forget a request when you cancel it, and drop responses with unknown ids.
  replaces: [jsonrpc.request-answered]

- id: cancellation.reason-logged
  level: NOTE
  observe: none
  rule: The reason for a cancellation is logged.
  spec:
    2024-11-05: basic/utilities/cancellation#implementation-notes
    2026-07-28: basic/patterns/cancellation#implementation-notes
  fix: Write the reason to your log when a request is cancelled.
  unchecked: A client cannot read the server's own log.

- id: cancellation.disconnect-cancels
  level: MUST
  revisions: 2026-07-28..
  transports: [http]
  observe: fixture
  rule: Closing a request's response stream cancels the request.
  spec:
    2026-07-28: basic/patterns/cancellation#transport-specific-cancellation
  test: The stream of a slow call that is known to be cancellable is closed, and later requests ask whether it stopped.
  fix: Trigger the handler's cancellation signal when the HTTP connection closes.
  replaces: [cancellation.stops-work]

- id: cancellation.server-sends-only-for-listen
  level: MUST
  revisions: 2026-07-28..
  observe: wire
  rule: The server sends notifications/cancelled only for a subscriptions/listen request.
  spec:
    2026-07-28: basic/patterns/cancellation#behavior-requirements
  test: The requestId of each one must be that of a listen request.
  fix: End any other request by answering it with an error.

- id: cancellation.listen-teardown-notified
  level: MUST
  revisions: 2026-07-28..
  transports: [stdio]
  observe: fixture
  rule: A server that ends a subscription tells the client so.
  spec:
    2026-07-28: basic/patterns/cancellation
  test: The server is made to end one. A cancellation naming the listen request passes, as does a response to it.
  fix: Answer the listen request, and send notifications/cancelled with its id.
