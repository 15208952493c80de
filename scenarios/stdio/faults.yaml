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
