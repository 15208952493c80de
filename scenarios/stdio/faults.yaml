- name: logs-to-stdout
  about: Prints a log line on stdout when it starts.
  trips: [stdio.stdout-only-messages]
  transports: [stdio]
  steps:
    - {on: start, before: [raw: "info: Application started\n"]}
