- name: ignores-cancellations
  about: Works on after notifications/cancelled.
  trips: [cancellation.stops-work]
  transports: [stdio, sse]
  steps:
    - {on: receive, where: {method: notifications/cancelled, params: {requestId: {$in: [47, slow-call]}}}, drop: true}

- name: cancels-only-integer-ids
  about: Does not find a request to cancel when its id is a string.
  trips: [cancellation.stops-work]
  revisions: ..2025-11-25
  steps:
    - {on: receive, where: {method: notifications/cancelled, params: {requestId: {$type: string}}}, drop: true}

- name: works-on-after-disconnect
  about: Does not notice that the client has closed the stream of a call.
  trips: [cancellation.disconnect-cancels]
  revisions: 2026-07-28..
  transports: [http]
  steps:
    - {on: disconnect, when: {request: {method: tools/call}}, drop: true}

- name: error-for-cancelled-request
  about: Stops a cancelled call, and answers it with an error.
  trips: [cancellation.no-response, cancellation.silent-after-cancel]
  transports: [stdio, sse]
  steps:
    - on: receive
      where: {method: notifications/cancelled, params: {requestId: 47}}
      after: [message: {id: 47, error: {code: -32603, message: Request cancelled}}]

- name: progress-after-cancellation
  about: Stops a cancelled call, but not its progress reporter.
  trips: [cancellation.silent-after-cancel]
  revisions: 2026-07-28..
  transports: [stdio]
  steps:
    - {on: receive, where: {id: 47}, set: {/memory/token: "${message.params._meta.progressToken}", /memory/count: 0}}
    - {on: send, when: {request: {params: {arguments: {key: "${memory.token}"}}}}, where: {result: {content: [text: cancelled]}}, set: {/memory/stopped: true}}
    - on: receive
      when: {memory: {stopped: true, count: {$max: 200}}}
      where: {method: server/discover}
      add: {/memory/count: 1}
      before: [message: {method: notifications/progress, params: {progressToken: "${memory.token}", progress: "${memory.count}"}}]

- name: subscription-survives-cancellation
  about: Goes on notifying a subscription that was cancelled.
  trips: [cancellation.silent-after-cancel]
  revisions: 2026-07-28..
  transports: [stdio]
  steps:
    - {on: receive, where: {method: subscriptions/listen}, add: {/memory/listens: ["${message.id}"]}}
    - {on: receive, where: {method: notifications/cancelled, params: {requestId: {$in: "${memory.listens}"}}}, drop: true}

- name: dies-on-late-cancellation
  about: Exits when the request to cancel has been answered.
  trips: [cancellation.late-tolerated]
  transports: [stdio]
  steps:
    - {on: send, when: {request: {method: {$in: [ping, server/discover]}}}, where: {result: {}}, add: {/memory/answered: ["${message.id}"]}}
    - {on: receive, where: {method: notifications/cancelled, params: {requestId: {$in: "${memory.answered}"}}}, exit: 1}

- name: hangs-on-late-cancellation
  about: Stops reading, and does not exit, when the request to cancel has been answered.
  trips: [cancellation.late-tolerated]
  revisions: 2025-06-18
  transports: [stdio]
  steps:
    - {on: receive, where: {method: ping}, add: {/memory/answered: ["${message.id}"]}}
    - {on: receive, where: {method: notifications/cancelled, params: {requestId: {$in: "${memory.answered}"}}}, hang: true}

- name: dies-on-unknown-cancellation
  about: Exits when the request to cancel is unknown.
  trips: [cancellation.unknown-id-ignored]
  transports: [stdio]
  steps:
    - {on: receive, where: &unknown {method: notifications/cancelled, params: {requestId: 2000000000}}, exit: 1}

- name: objects-to-unknown-cancellation
  about: Sends an error when the request to cancel is unknown.
  trips: [cancellation.unknown-id-ignored]
  also: [jsonrpc.notification-no-reply]
  revisions: 2025-11-25..
  transports: [stdio, sse]
  steps:
    - {on: receive, where: *unknown, after: [message: {error: {code: -32602, message: No such request}}]}

- name: cancels-the-running-call
  about: Takes a cancellation with a string id to mean the slow call that began last.
  trips: [cancellation.unknown-id-ignored]
  revisions: ..2025-11-25
  steps:
    - {on: receive, where: {id: bystander}, set: {/memory/running: bystander}}
    - on: receive
      where: {method: notifications/cancelled, params: {requestId: {$type: string}}}
      set: {params/requestId: "${memory.running}"}

- name: dies-on-malformed-cancellation
  about: Exits when a cancellation has no requestId.
  trips: [cancellation.malformed-ignored]
  transports: [stdio]
  steps:
    - {on: receive, where: {method: notifications/cancelled, params: {requestId: {$absent: true}}}, exit: 1}

- name: dies-on-late-answer
  about: Exits when an answer comes to a request that it has cancelled.
  trips: [cancellation.late-response-ignored]
  revisions: ..2025-11-25
  transports: [stdio]
  steps:
    - {on: send, where: {method: notifications/cancelled}, set: {/memory/cancelled: "${message.params.requestId}"}}
    - {on: receive, where: {id: "${memory.cancelled}", result: {roots: {$type: array}}}, exit: 1}

- name: cancels-client-request
  about: Sends notifications/cancelled for a call of the client's that fails.
  trips: [cancellation.own-requests-only, cancellation.server-sends-only-for-listen]
  steps:
    - on: send
      when: {request: {params: {name: test_progress_without_total}}}
      where: {result: {}}
      before: [message: {method: notifications/cancelled, params: {requestId: "${request.id}"}}]

- name: ends-subscription-silently
  about: Drops a subscription without a word.
  trips: [cancellation.listen-teardown-notified]
  revisions: 2026-07-28..
  transports: [stdio]
  steps:
    - on: send
      when: {request: {method: subscriptions/listen}}
      where: {$any: [method: notifications/cancelled, result: {}]}
      drop: true

- name: unhurried-cancellation
  about: Takes a while to notice a disconnect, and refuses malformed cancellations with HTTP 400.
  transports: [http]
  steps:
    - {on: disconnect, when: {request: {method: tools/call}}, delay: 200}
    - on: receive
      where: {method: notifications/cancelled, params: {requestId: {$not: {$type: [string, integer]}}}}
      set: {/status: 400}
      drop: true
