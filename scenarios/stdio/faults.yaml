- name: logs-to-stdout
  about: Prints a log line on stdout when it starts.
  trips: [stdio.stdout-only-messages]
  transports: [stdio]
  steps:
    - {on: start, before: [raw: "info: Application started\n"]}

- name: indents-messages
  about: Writes its messages as indented JSON.
  trips: [stdio.one-message-per-line]
  transports: [stdio]
  steps:
    - {on: send, write: {pretty: true}}

- name: json-logs-to-stdout
  about: Prints a structured log line on stdout for each list of prompts.
  trips: [stdio.stdout-only-messages]
  transports: [stdio]
  steps:
    - {on: receive, where: {method: prompts/list}, before: [raw: "{\"level\":\"info\",\"id\":7,\"method\":\"prompts/list\",\"msg\":\"listing\"}\n"]}

- name: farewell-on-stdout
  about: Prints a last line on stdout when its input ends.
  trips: [stdio.stdout-only-messages]
  transports: [stdio]
  steps:
    - {on: end, before: [raw: "Shutting down\n"]}

- name: log-before-message
  about: Prints progress dots, with no newline, on the line that then holds a response.
  trips: [stdio.stdout-only-messages]
  also: [jsonrpc.request-answered]
  transports: [stdio]
  steps:
    - {on: send, where: {id: a-1}, before: [raw: "Loading..."]}

- name: content-length-framing
  about: Writes a Content-Length header before each message.
  trips: [stdio.one-message-per-line]
  transports: [stdio]
  steps:
    - {on: send, write: {replace: [['^', "Content-Length: 100\r\n\r\n"]]}}

- name: parses-each-read
  about: Loses a short request that does not arrive in one read.
  trips: [stdio.reads-by-line]
  transports: [stdio]
  steps:
    - {on: receive, when: {line: {reads: {$min: 2}}}, where: {method: {$in: [ping, server/discover]}}, drop: true}

- name: decodes-each-read
  about: Decodes each read by itself, and so spoils a character that two reads share.
  trips: [stdio.reads-by-line]
  transports: [stdio]
  steps:
    - {on: receive, when: {line: {reads: {$min: 2}}}, where: {id: {$regex: ^✓}}, replace: {id: ["^✓✓", "✓??"]}}

- name: heartbeats
  about: Sends a notification of its own after each result of server/discover.
  trips: [stdio.notifications-scoped]
  revisions: 2026-07-28..
  transports: [stdio]
  steps:
    - {on: send, where: {result: {supportedVersions: {$type: array}}}, after: [message: {method: notifications/heartbeat}]}

- name: outlives-its-input
  about: Keeps running when its input ends.
  trips: [stdio.exit-on-eof]
  transports: [stdio]
  server: {fixtures: false}
  steps:
    - {on: end, hang: true}

- name: odd-lines
  about: Ends its lines with CRLF, leaves blank lines between them, writes them in pieces, and exits with status 1.
  transports: [stdio]
  steps:
    - {on: send, write: {replace: [["\n$", "\r\n\n"]], pieces: 2}}
    - {on: end, exit: 1}
