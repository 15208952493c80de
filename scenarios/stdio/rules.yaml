- id: stdio.stdout-only-messages
  level: MUST
  transports: [stdio]
  observe: wire
  rule: The server writes only MCP messages to stdout.
  spec:
    2024-11-05: basic/transports#stdio
    2026-07-28: basic/transports/stdio
  test: Every line from start to exit is parsed, a launcher's output included. Blank lines, CRLF and anything on stderr are allowed.
  fix: Send logs, banners and print output to stderr.

- id: stdio.one-message-per-line
  level: MUST
  transports: [stdio]
  observe: wire
  rule: Each message on stdout is one line that ends in a newline.
  spec:
    2024-11-05: basic/transports#stdio
    2026-07-28: basic/transports/stdio
  test: Indented JSON, two messages on a line, a missing newline and Content-Length framing all break it.
  fix: Serialize without indentation, append one newline and flush.

- id: stdio.reads-by-line
  level: MUST
  transports: [stdio]
  observe: probe
  also_observed: true
  rule: The server reads one message per line, however the input is split into chunks.
  spec:
    2024-11-05: basic/transports#stdio
    2026-07-28: basic/transports/stdio#sending-messages
  test: Two requests are written at once, then one in two pieces, then one that is cut inside a character. All must be answered.
  fix: Buffer stdin and split it at newlines instead of parsing each read as a message.
  replaces: [jsonrpc.single-response]

- id: stdio.notifications-scoped
  level: NOTE
  revisions: 2026-07-28..
  transports: [stdio]
  observe: wire
  rule: A notification belongs to a running request or an open subscription.
  spec:
    2026-07-28: basic/transports/stdio#receiving-messages
  test: A notification that arrives with nothing outstanding is noted, allowing for races with cancellation.
  fix: Send change notifications only to subscriptions, and progress or logs only before the response.

- id: stdio.exit-on-eof
  level: SHOULD
  revisions: 2026-07-28..
  transports: [stdio]
  observe: wire
  rule: The server exits promptly when stdin closes.
  spec:
    2026-07-28: basic/transports/stdio#shutdown
  test: The input is closed with no request outstanding. The server has three seconds, or as long as it took to start. Any exit code is allowed.
  fix: On end of input, stop timers and background work, and exit.
