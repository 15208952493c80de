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

- name: sse-comments-and-crlf
  about: Opens each stream with a byte order mark and comments, and ends its lines with CRLF.
  transports: &streams [sse, http]
  server: {answers: stream}
  steps:
    - {on: start, before: [raw: "\uFEFF: hello\r\n\r\n:\r\n"]}
    - {on: send, when: &event {sse: {}}, write: {replace: [["\n", "\r\n"]]}, after: [raw: ": still here\r\n\r\n"]}

- name: sse-multi-line-data
  about: Spreads each message over several data lines, with no space after the colon and a bare CR at the end.
  transports: *streams
  steps:
    - {on: send, when: *event, write: {pretty: true, replace: [["(?m)^(\\w+): ", "$1:"], ["\n", "\r"]]}}

- name: sse-split-writes
  about: Writes each event in pieces, among unknown fields, retry fields and events of other names.
  transports: *streams
  steps:
    - {on: start, before: [raw: "retry: 5\n\n", raw: "event: heartbeat\ndata: not JSON\n\n"]}
    - {on: send, when: *event, set: {/sse/trace: abc}, write: {pieces: 3}}

- name: odd-media-types
  about: Spells its media types in mixed case and with parameters, and indents and compresses its JSON bodies.
  transports: *streams
  server: {answers: json}
  steps:
    - {on: send, when: {status: {$type: integer}}, write: {pretty: true, gzip: true}}
    - {on: respond, when: {message: {}}, set: {/headers/content-type: Application/JSON; charset="UTF-8", /headers/content-encoding: gzip}}
    - on: respond
      when: {headers: {content-type: text/event-stream}}
      set: {/headers/content-type: "Text/Event-Stream ;charset=utf-8", /headers/x-accel-buffering: "No"}
    - {on: respond, when: {status: 202}, set: {/headers/content-type: application/json}}

- name: redirects-to-slash
  about: Sends every request on to the path with a final slash, with a 307.
  transports: *streams
  steps:
    - on: receive
      when: {http: {path: {$in: [/mcp, /sse]}}}
      set: {/status: 307, /headers/location: "${http.path}/"}
      drop: true
    - {on: receive, replace: {/http/path: ["/$", ""]}}

- name: no-get-no-delete
  about: Keeps sessions but answers GET and DELETE with 405, gives events no ids, and refuses an Origin in plain text.
  transports: [http]
  server: {event_ids: false}
  steps:
    - {on: receive, when: {http: {verb: {$in: [GET, DELETE]}}}, set: {/status: 405, /headers/allow: POST}, drop: true}
    - {on: respond, when: {status: 403}, set: {/headers/content-type: text/plain, /body: Forbidden}}

- name: polling-streams
  about: Closes every POST's connection after the priming event, so that each response comes by resuming.
  revisions: 2025-11-25
  transports: [http]
  server: {revisions: 2025-11-25}
  steps:
    - {on: send, when: {stream: post, sse: {data: ""}}, after: [sse: {retry: 1}], close: true}

- name: withholds-get-head
  about: Sends the head of a GET stream only with its first event.
  transports: [http]
  server: {event_ids: false}
  steps:
    - {on: respond, when: {stream: get}, set: {/withheld: true}}

- name: one-get-stream
  about: Refuses a second GET stream in a session with 409, names its events, and primes the streams of every revision.
  revisions: ..2025-11-25
  transports: [http]
  steps:
    - {on: receive, when: {stream: get, memory: {listening: true}}, set: {/status: 409}, drop: true}
    - {on: start, when: {stream: get}, set: {/memory/listening: true}}
    - {on: end, when: {stream: get}, remove: /memory/listening}
    - {on: disconnect, when: {stream: get}, remove: /memory/listening}
    - {on: respond, when: {http: {verb: DELETE}, status: 200}, remove: /memory/listening}
    - {on: send, where: {jsonrpc: "2.0"}, when: *event, set: {/sse/event: message}}
    - {on: start, add: {/shared/primed: 1}, before: [sse: {id: "primed-${shared.primed}", data: ""}]}

- name: get-closes-at-once
  about: Opens a stream for GET and ends it at once, and refuses to resume any stream.
  transports: [http]
  server: {without: [test_reconnection]}
  steps:
    - {on: start, when: {stream: get}, close: true}
    - {on: receive, when: {stream: resumed}, set: {/status: 400}, drop: true}

- name: refuses-odd-notifications
  about: Refuses a notification that it does not know or cannot use, with 400 and an error that has no id.
  transports: [http]
  steps:
    - on: receive
      where: {id: {$absent: true}, $any: [method: {$contains: mcp_assay_absent}, params: {$type: array}]}
      set: {/status: 400}
      before: [message: {error: {code: -32600, message: Not accepted}}]
      drop: true

- name: unknown-method-404-in-session
  about: Has no resources, and sends error -32601 under HTTP 404 in a session too, where that status also means a lost session.
  revisions: ..2025-11-25
  transports: [http]
  server: {answers: json, fixtures: false, capabilities: {tools: {}, prompts: {}}}
  steps:
    - {on: respond, when: {message: {error: {code: -32601}}}, set: {/status: 404}}
