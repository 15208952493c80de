- name: ignores-origin
  about: Never reads the Origin header.
  trips: [http.origin-rejected]
  transports: [http]
  steps:
    - {on: receive, remove: /http/headers/origin}

- name: foreign-origin-400
  about: Refuses a foreign Origin with 400.
  trips: [http.origin-403]
  transports: [http]
  steps:
    - {on: respond, when: {status: 403}, set: {/status: 400}}

- name: sessionless-json
  about: Keeps no sessions, and answers with JSON whenever nothing precedes the response.
  transports: [http]
  server:
    # Without a session, a client of 2024-11-05 cannot be told from one of 2025-03-26.
    revisions: 2025-03-26..
    sessions: false
    answers: json
    # These need to hear from the client again, or to reach it outside a response.
    without: [test_slow, test_slow_fate, test_ping, test_request_timeout, test_reconnection, test_change_list]
