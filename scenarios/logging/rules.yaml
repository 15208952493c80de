- id: logging.capability-declared
  level: MUST
  observe: wire
  rule: A server that sends notifications/message declares the logging capability.
  spec:
    2024-11-05: server/utilities/logging#capabilities
  test: Each log notification is compared with the server's capabilities. Writing to stderr needs no capability.
  fix: Add "logging":{} to the server's capabilities.
  needs_tool_call: true

- id: logging.set-level-answered
  level: SHOULD
  revisions: 2024-11-05..2025-11-25
  capability: logging
  observe: probe
  rule: A server that declares logging accepts all eight levels in logging/setLevel.
  spec:
    2024-11-05: server/utilities/logging#setting-log-level
  test: Each level is set in turn. -32601 and -32602 count against it, while other errors give no verdict.
  fix: Add a logging/setLevel handler that takes every level from debug to emergency.

- id: logging.set-level-filters
  level: SHOULD
  revisions: 2024-11-05..2025-11-25
  capability: logging
  observe: wire
  rule: No log message below the level set by logging/setLevel is sent.
  spec:
    2024-11-05: server/utilities/logging#setting-log-level
  test: Only messages from work begun after the level was confirmed are judged. It passes once a tool that was seen to log is held back.
  fix: Store the level per session, and drop less severe messages before sending.
  needs_tool_call: true

- id: logging.set-level-delivers
  level: SHOULD
  revisions: 2024-11-05..2025-11-25
  capability: logging
  observe: fixture
  rule: Log messages at or above the level set by logging/setLevel are sent.
  spec:
    2024-11-05: https://github.com/modelcontextprotocol/modelcontextprotocol/blob/main/schema/2024-11-05/schema.ts
    2025-03-26: https://github.com/modelcontextprotocol/modelcontextprotocol/blob/main/schema/2025-03-26/schema.ts
    2025-06-18: schema#setlevelrequest
    2025-11-25: schema#setlevelrequestparams
  test: A tool that logs at level debug is called at higher levels, and its messages at or above each must still come.
  fix: Compare levels by severity, and include the chosen level itself.

- id: logging.set-level-invalid
  level: SHOULD
  revisions: 2024-11-05..2025-11-25
  capability: logging
  observe: probe
  rule: An unknown level in logging/setLevel gets error -32602.
  spec:
    2024-11-05: server/utilities/logging#error-handling
  test: An invented word is sent as the level.
  fix: Check the level against the eight defined names, and answer -32602 otherwise.

- id: logging.set-level-internal-error-code
  level: NOTE
  revisions: 2024-11-05..2025-11-25
  capability: logging
  observe: none
  rule: A failure to configure logging gets error -32603.
  spec:
    2024-11-05: server/utilities/logging#error-handling
  fix: Answer -32603 when a valid level cannot be applied.
  unchecked: A client has no way to make the server's logging configuration fail.

- id: logging.only-when-requested
  level: MUST
  revisions: 2026-07-28..
  observe: wire
  rule: Log messages are sent only for a request that has io.modelcontextprotocol/logLevel in its _meta.
  spec:
    2026-07-28: server/utilities/logging#per-request-log-level
  test: Over HTTP each response stream is judged. On stdio a message counts only when no request with a level could explain it. It passes once a tool that was seen to log stays silent.
  fix: Read the level from each request, and send no log notifications when it is absent.
  needs_tool_call: true

- id: logging.request-level-filters
  level: SHOULD
  revisions: 2026-07-28..
  capability: logging
  observe: wire
  rule: No log message is below the level that its request asked for.
  spec:
    2026-07-28: server/utilities/logging#per-request-log-level
  test: On stdio the lowest level among running requests is used. Sending no logs is allowed.
  fix: Drop messages that are less severe than the request's logLevel.
  needs_tool_call: true

- id: logging.own-stream-only
  level: MUST
  revisions: 2026-07-28..
  observe: wire
  rule: A log message is sent only on the response stream of the request that asked for it.
  spec:
    2026-07-28: server/utilities/logging#per-request-log-level
  test: A tool logs while a subscription is open. A message on the subscription's stream, or with its id, breaks it.
  fix: Log through the context of the request, not through a logger that writes to every stream.
  needs_tool_call: true

- id: logging.before-response
  level: NOTE
  revisions: 2026-07-28..
  capability: logging
  observe: wire
  rule: A request's log messages come before its response.
  spec:
    2026-07-28: server/utilities/logging#per-request-log-level
  test: On stdio this is judged only when no other request with a level is running.
  fix: Flush log messages before responding, and drop any that come later.
  needs_tool_call: true

- id: logging.request-level-invalid
  level: SHOULD
  revisions: 2026-07-28..
  capability: logging
  observe: probe
  rule: A request with an unknown log level in its _meta gets error -32602.
  spec:
    2026-07-28: server/utilities/logging#error-handling
  test: An invented word is sent as the level of a valid list request.
  fix: Check logLevel against the eight defined names, and answer -32602 otherwise.

- id: logging.no-sensitive-data
  level: MUST
  capability: logging
  observe: fixture
  rule: Log messages contain no credentials, personal data or internal details that would aid an attack.
  spec:
    2024-11-05: server/utilities/logging#security
  test: Log notifications are searched for the access token in use, also percent-encoded and in base64. Nothing is guessed from patterns.
  fix: Redact tokens, headers and personal data before logging.

- id: logging.rate-limited
  level: NOTE
  capability: logging
  observe: none
  rule: Log messages are rate-limited.
  spec:
    2024-11-05: server/utilities/logging#implementation-considerations
  fix: Throttle or merge log messages that come in bursts.
  unchecked: The specification sets no rate, so no number of messages is too many.

- id: logging.content-quality
  level: NOTE
  capability: logging
  observe: none
  rule: Log messages give relevant context and use consistent logger names.
  spec:
    2024-11-05: server/utilities/logging#implementation-considerations
  fix: Put context in data, and use one logger name per component.
  unchecked: What is relevant is a matter of opinion, and both the data and the logger name are free in form.

- id: logging.access-controlled
  level: NOTE
  capability: logging
  observe: none
  rule: Access to logs is controlled, and they are monitored for sensitive content.
  spec:
    2024-11-05: server/utilities/logging#security
  fix: Send logs only to callers who may see them, and review what they contain.
  unchecked: A client sees neither the access policy nor the monitoring.

- id: logging.deprecated
  level: NOTE
  revisions: 2026-07-28..
  observe: none
  rule: Servers move away from log notifications, which are deprecated.
  spec:
    2026-07-28: deprecated#deprecated
  fix: Log to stderr on stdio, or use OpenTelemetry.
  unchecked: The feature is still legal, and a client cannot tell whether a server adopted it before it was deprecated.
