- name: session-id-with-space
  about: Puts a space in its session ids.
  trips: [session.id-visible-ascii]
  transports: &http [http]
  steps:
    - {on: respond, replace: {/headers/mcp-session-id: ["^", "session "]}}
    - {on: receive, replace: {/http/headers/mcp-session-id: ["^session ", ""]}}

- name: session-id-not-ascii
  about: Puts an accented letter in its session ids.
  trips: [session.id-visible-ascii]
  transports: *http
  steps:
    - {on: respond, replace: {/headers/mcp-session-id: ["$", "é"]}}
    - {on: receive, replace: {/http/headers/mcp-session-id: ["é$", ""]}}

- name: session-id-counter
  about: Hands out long session ids that end in a counter.
  trips: [session.id-unguessable]
  transports: *http
  steps:
    - on: respond
      when: {headers: {mcp-session-id: {$type: string}}}
      add: {/shared/count: 1}
      copy: {"/shared/ids/00000000-0000-4000-8000-${shared.count}": /headers/mcp-session-id}
      set: {/headers/mcp-session-id: "00000000-0000-4000-8000-${shared.count}"}
    - {on: receive, copy: {/http/headers/mcp-session-id: "/shared/ids/${http.headers.mcp-session-id}"}}

- name: missing-session-422
  about: Refuses a POST without a session id with 422.
  trips: [session.missing-id-400]
  transports: *http
  steps:
    - on: respond
      when: {http: {verb: POST}, message: &id-required {error: {message: {$contains: session id is required}}}}
      set: {/status: 422}

- name: missing-session-get-404
  about: Refuses a GET without a session id with 404.
  trips: [session.missing-id-400]
  transports: *http
  steps:
    - {on: respond, when: {http: {verb: GET}, message: *id-required}, set: {/status: 404}}

- name: deleted-session-400
  about: Answers 400 for a session that has ended.
  trips: [session.terminated-404]
  transports: *http
  steps:
    - {on: respond, when: {message: &no-session {error: {message: {$contains: No such session}}}}, set: {/status: 400}}

- name: deleted-session-get-400
  about: Answers 400 for a session that has ended, but only on GET.
  trips: [session.terminated-404]
  transports: *http
  steps:
    - {on: respond, when: {http: {verb: GET}, message: *no-session}, set: {/status: 400}}

- name: delete-does-nothing
  about: Answers DELETE with 200, and goes on serving the session.
  trips: [session.terminated-404]
  transports: *http
  steps:
    - on: receive
      when: {http: {verb: DELETE, headers: {origin: {$absent: true}}}}
      set: {/status: 200}
      drop: true

- name: modern-only-looks-sessions-up
  about: Speaks no revision that has sessions, and answers 404 to a request with a session id.
  trips: [session.id-ignored]
  with: [modern-only]
  transports: *http
  steps:
    - {on: receive, when: {http: {headers: {mcp-session-id: {$type: string}}}}, set: {/status: 404}, drop: true}

- name: modern-only-echoes-session
  about: Speaks no revision that has sessions, and echoes a session id that it is sent.
  trips: [session.id-not-issued]
  with: [modern-only]
  transports: *http
  steps:
    - {on: respond, copy: {/headers/mcp-session-id: /http/headers/mcp-session-id}}

- name: odd-session-ids
  about: Starts its session ids with a long, fixed run of punctuation, and carries a DELETE out only later.
  transports: *http
  steps:
    - {on: respond, replace: {/headers/mcp-session-id: ["^", "!eyJhbGciOiJIUzI1NiJ9.\"#%&'(),;<=>?@[]~"]}}
    - {on: receive, replace: {/http/headers/mcp-session-id: ["^.*~", ""]}}
    - {on: receive, when: {http: {verb: DELETE, headers: {origin: {$absent: true}}}}, set: {/status: 202}, drop: true}
