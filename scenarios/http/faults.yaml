- name: prompts-at-another-url
  about: Sends prompts/get elsewhere with a 303.
  trips: [http.single-endpoint]
  transports: &http [http]
  steps:
    - {on: receive, where: {method: prompts/get}, set: {/status: 303, /headers/location: /prompts}, drop: true}

- name: json-as-plain-text
  about: Labels its JSON answers text/plain.
  trips: [http.request-content-type]
  transports: *http
  server: {answers: json}
  steps:
    - {on: respond, when: {status: 200, message: {}}, set: {/headers/content-type: text/plain}}

- name: string-id-taken-for-notification
  about: Answers a request that has a string id with an empty 202.
  trips: [http.request-content-type]
  transports: *http
  steps:
    - {on: receive, where: &string-id {id: {$type: string}, method: {$type: string}}, set: {/status: 202}, drop: true}

- name: json-body-with-two-messages
  about: Writes a notification before the response, in the JSON body of its tool lists.
  trips: [http.json-body-is-response]
  transports: *http
  server: {answers: json}
  steps:
    - on: respond
      when: {status: 200, message: {result: {tools: {$type: array}}}}
      set: {/body: "${message}\n{\"level\": \"info\", \"text\": \"listed\"}"}

- name: json-body-in-array
  about: Wraps the response in an array, in the JSON body of its prompt lists.
  trips: [http.json-body-is-response]
  transports: *http
  server: {answers: json}
  steps:
    - {on: respond, when: {status: 200, request: {method: prompts/list}, message: {}}, set: {/body: ["${message}"]}}

- name: done-marker-event
  about: Ends each event stream with the data [DONE].
  trips: [http.stream-events-are-messages]
  transports: *http
  steps:
    - {on: end, after: [raw: "data: [DONE]\n\n"]}

- name: keep-alive-as-json
  about: Keeps its GET stream alive with JSON that is no message.
  trips: [http.stream-events-are-messages]
  revisions: &sessions ..2025-11-25
  transports: *http
  steps:
    - {on: start, when: {stream: get}, before: [raw: "data: {\"alive\": true}\n\n"]}

- name: event-without-blank-line
  about: Writes no blank line after the response to initialize, and leaves that stream open.
  trips: [http.stream-events-are-messages]
  revisions: *sessions
  transports: *http
  steps:
    - {on: send, when: &initialize {request: {method: initialize}}, where: {result: {}}, write: {replace: [["\n\n$", "\n"]]}}
    - {on: end, when: *initialize, hang: true}

- name: notification-200
  about: Answers a notification with an empty 200.
  trips: [http.notification-202]
  transports: *http
  steps:
    - {on: respond, when: &accepted-notification {status: 202, request: {method: {$type: string}}}, set: {/status: 200}}

- name: notification-202-with-body
  about: Answers a notification with 202 and the text Accepted.
  trips: [http.notification-202]
  transports: *http
  steps:
    - {on: respond, when: *accepted-notification, set: {/body: Accepted}}

- name: client-response-204
  about: Answers a client's response with 204.
  trips: [http.client-response-202]
  transports: *http
  steps:
    - {on: respond, when: &accepted-response {status: 202, request: {method: {$absent: true}}}, set: {/status: 204}}

- name: refuses-client-responses
  about: Pings the client on the GET stream, and answers every response with 400 in plain text.
  trips: [http.client-response-202]
  revisions: *sessions
  transports: *http
  steps:
    - {on: start, when: {stream: get}, after: [message: {id: "ping-${connection}", method: ping}]}
    - {on: respond, when: *accepted-response, set: {/status: 400, /headers/content-type: text/plain, /body: Bad request}}

- name: refused-notification-200
  about: Sends the error about an unusable notification under HTTP 200.
  trips: [http.refused-message-status]
  transports: *http
  steps:
    - on: receive
      where: {id: {$absent: true}, params: {$type: array}}
      before: [message: {id: null, error: {code: -32600, message: Invalid params}}]
      drop: true

- name: stream-ends-without-response
  about: Ends the stream of a request that has a string id without answering it.
  trips: [http.stream-has-response]
  transports: *http
  server: {event_ids: false}
  revisions: *sessions
  steps:
    - {on: send, when: {request: *string-id}, drop: true}

- name: stream-stalls
  about: Opens a stream for a request with the id "7", and never writes the response.
  trips: [http.stream-has-response]
  transports: *http
  revisions: *sessions
  steps:
    - {on: send, when: {request: {id: "7"}}, where: {result: {}}, hang: true}

- name: resuming-brings-no-response
  about: Loses the response to a request whose stream it closed early.
  trips: [http.stream-has-response]
  revisions: 2025-11-25
  transports: *http
  steps:
    - {on: send, when: {stream: resumed, request: {params: {name: test_reconnection}}}, drop: true}

- name: polls-older-clients
  about: Closes the stream of a tool list before the response, for clients that do not expect to resume.
  trips: [http.stream-not-closed-early]
  revisions: ..2025-06-18
  transports: *http
  steps:
    - on: send
      when: {stream: post, request: {method: tools/list}}
      set: {"/memory/held/${sse.id}": "${message}"}
      before: [sse: {id: "${sse.id}", data: ""}]
      drop: true
      close: true
    - on: receive
      copy: {/held: "/memory/held/${http.headers.last-event-id}"}
      before: [raw: ": resumed\n\n", message: "${held}"]
      drop: true

- name: streams-never-end
  about: Leaves each event stream open after its response.
  trips: [http.stream-ends-after-response]
  transports: *http
  server: {answers: stream, without: [test_reconnection]}
  steps:
    - {on: end, when: {stream: post, request: {method: {$not: subscriptions/listen}}}, hang: true}

- name: error-streams-never-end
  about: Leaves an event stream open when its response is the error for an unknown method.
  trips: [http.stream-ends-after-response]
  revisions: *sessions
  transports: *http
  steps:
    - {on: send, where: {error: {code: -32601}}, set: {"/memory/failed ${request.id}": true}}
    - {on: end, when: {$where: {"memory/failed ${request.id}": true}}, hang: true}

- name: progress-on-another-call
  about: Sends progress on the stream of another running call of the same tool, if there is one.
  trips: [http.stream-messages-related-should, http.stream-notifications-related]
  transports: *http
  server: {answers: stream}
  steps:
    # Keeps each such stream open for long enough to overlap with the next.
    - {on: send, when: {request: &progress-call {params: {name: test_tool_with_progress}}}, where: {params: {progress: 50}}, delay: 150}
    - on: send
      when: {request: *progress-call}
      where: {method: notifications/progress, params: {progress: 100}}
      move: {own: false, request: *progress-call}

- name: subscription-on-call-stream
  about: Repeats a subscription's list change on the stream of the call that caused it.
  trips: [http.stream-notifications-related]
  revisions: &modern 2026-07-28..
  transports: *http
  steps:
    - {on: receive, where: {params: {notifications: {toolsListChanged: true}}}, set: {/shared/listen: "${message.id}"}}
    - on: send
      when: {request: {params: {name: test_trigger_tool_change}}}
      before:
        - message:
            method: notifications/tools/list_changed
            params: {_meta: {io.modelcontextprotocol/subscriptionId: "${shared.listen}"}}

- name: disconnect-cancels
  about: Takes a dropped connection for the cancellation of its request.
  trips: [http.disconnect-not-cancel]
  revisions: *sessions
  transports: *http
  steps:
    - {on: disconnect, tell: [{method: notifications/cancelled, params: {requestId: "${request.id}"}}]}

- name: no-priming-event
  about: Gives its events ids, but opens a stream with no empty one.
  trips: [http.priming-event]
  revisions: 2025-11-25
  transports: *http
  server: {without: [test_reconnection]}
  steps:
    - {on: send, when: {sse: {data: ""}}, drop: true}

- name: disconnects-without-retry
  about: Closes the connection of an unfinished stream without saying when to come back.
  trips: [http.retry-before-close]
  transports: *http
  steps:
    - {on: send, when: {sse: {retry: {$absent: false}}}, drop: true}

- name: get-plain-text
  about: Answers GET with 200 and a line of text.
  trips: [http.get-stream-or-405]
  revisions: *sessions
  transports: *http
  steps:
    - on: respond
      when: {stream: get, status: 200}
      set: {/headers/content-type: text/plain, /body: MCP server is running}

- name: get-404
  about: Has no route for GET, so its framework answers 404.
  trips: [http.get-stream-or-405]
  revisions: *sessions
  transports: *http
  steps:
    - {on: receive, when: {stream: get}, set: {/status: 404}, drop: true}

- name: responses-on-get-too
  about: Repeats the response to each ping on the GET stream.
  trips: [http.get-no-responses]
  revisions: *sessions
  transports: *http
  steps:
    - {on: send, when: {request: {method: ping}}, where: {result: {}}, after: [{message: "${message}", to: {stream: get}}]}

- name: progress-on-get
  about: Sends progress on the GET stream.
  trips: [http.get-messages-unrelated]
  revisions: *sessions
  transports: *http
  steps:
    - {on: send, where: {method: notifications/progress}, move: {stream: get}}

- name: broadcasts-progress
  about: Sends progress on the GET stream as well as on the call's own.
  trips: [http.no-broadcast]
  # When we hang up on a call before its own copy has come, only the one on the GET stream is seen.
  also: [http.get-messages-unrelated]
  revisions: *sessions
  transports: *http
  steps:
    - {on: send, where: {method: notifications/progress}, after: [{message: "${message}", to: {stream: get}}]}

- name: broadcasts-updates
  about: Sends a resource update on every GET stream of the session.
  trips: [http.no-broadcast]
  revisions: *sessions
  transports: *http
  steps:
    - on: send
      where: {method: notifications/resources/updated}
      after: [{message: "${message}", to: {stream: get, own: false}}]

- name: event-ids-restart
  about: Numbers the events of each stream from zero.
  trips: [http.event-id-unique]
  transports: *http
  server: {without: [test_reconnection]}
  steps:
    - {on: send, replace: {/sse/id: ["^\\d+-", ""]}}

- name: replays-other-streams
  about: On resuming, also replays the session's latest list, whichever stream it was on.
  trips: [http.replay-same-stream]
  transports: *http
  steps:
    - {on: send, when: {stream: post}, where: {result: {tools: {$type: array}}}, set: {/memory/latest: "${message}"}}
    - {on: start, when: {stream: resumed}, after: [message: "${memory.latest}"]}
  server: {without: [test_reconnection]}

- name: replays-other-sessions
  about: Keeps one log of errors for all sessions, keyed by request id, and replays from it.
  trips: [http.replay-same-stream]
  transports: *http
  steps:
    - {on: send, when: {stream: post, request: *string-id}, where: {error: {}}, set: {"/shared/errors/${request.id}": "${message}"}}
    - {on: send, when: {stream: post, request: *string-id, sse: {id: {$type: string}}}, set: {"/memory/ids/${sse.id}": "${request.id}"}}
    - on: start
      when: {stream: resumed}
      copy: {/memory/id: "/memory/ids/${http.headers.last-event-id}", /memory/foreign: "/shared/errors/${memory.id}"}
      after: [message: "${memory.foreign}"]

- name: streams-may-be-buffered
  about: Sends no X-Accel-Buffering header with its event streams.
  trips: [http.no-buffering-header]
  transports: *http
  steps:
    - {on: respond, remove: /headers/x-accel-buffering}

- name: unsupported-version-200
  about: Sends error -32022 under HTTP 200 for a version in the past.
  trips: [http.unsupported-version-400]
  transports: *http
  steps:
    - {on: respond, when: {message: {error: {code: -32022, data: {requested: {$regex: "^1"}}}}}, set: {/status: 200}}

- name: unknown-method-200
  about: Sends error -32601 under HTTP 200.
  trips: [http.unknown-method-404]
  revisions: *modern
  transports: *http
  steps:
    - {on: respond, when: {message: {error: {code: -32601}}}, set: {/status: 200}}

- name: dropped-method-200
  about: Refuses logging/setLevel, which this revision dropped, with -32601 under HTTP 200.
  trips: [http.unknown-method-404]
  revisions: *modern
  transports: *http
  steps:
    - {on: respond, when: {request: {method: logging/setLevel}, message: {error: {code: -32601}}}, set: {/status: 200}}

- name: unknown-method-bare-404
  about: Answers an unknown method with a 404 that has no JSON-RPC body.
  trips: [http.unknown-method-404]
  revisions: *modern
  transports: *http
  steps:
    - {on: respond, when: {message: {error: {code: -32601}}}, set: {/headers/content-type: text/plain, /body: Not Found}}

- name: modern-only-delete-404
  about: Speaks no revision that has a handshake, and answers DELETE with 404.
  trips: [http.get-delete-405]
  with: [modern-only]
  transports: *http
  steps:
    - {on: respond, when: {http: {verb: DELETE}}, set: {/status: 404}}

- name: modern-only-get-stream
  about: Speaks no revision that has a handshake, and still opens a stream for GET.
  trips: [http.get-delete-405]
  with: [modern-only]
  transports: *http
  steps:
    - {on: respond, when: {http: {verb: GET}}, set: {/status: 200, /headers/content-type: text/event-stream}}

- name: modern-only-refuses-last-event-id
  about: Speaks no revision that has a handshake, and refuses a request with Last-Event-ID.
  trips: [http.last-event-id-ignored]
  with: [modern-only]
  transports: *http
  steps:
    - {on: receive, when: {http: {headers: {last-event-id: {$type: string}}}}, set: {/status: 400}, drop: true}

- name: answers-initialized-over-http
  about: Answers notifications/initialized with a result under HTTP 200.
  trips: [http.notification-202]
  revisions: 2025-03-26..2025-11-25
  transports: [http]
  steps:
    - {on: receive, where: {method: notifications/initialized}, after: [message: {id: null, result: {}}]}
