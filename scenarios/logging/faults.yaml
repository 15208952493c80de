- name: logs-undeclared
  about: Sends log messages without declaring logging.
  trips: [logging.capability-declared]
  steps:
    - {on: send, where: {result: {capabilities: {}}}, remove: result/capabilities/logging}

- name: set-level-not-found
  about: Declares logging, but has no logging/setLevel.
  trips: [logging.set-level-answered]
  revisions: ..2025-11-25
  steps:
    - {on: receive, where: {method: logging/setLevel}, answer: {error: {code: -32601, message: Method not found}}}

- name: knows-five-levels
  about: Refuses the levels that its logging library lacks.
  trips: [logging.set-level-answered]
  revisions: ..2025-11-25
  steps:
    - on: receive
      where: {method: logging/setLevel, params: {level: {$in: [notice, alert, emergency]}}}
      answer: {error: {code: -32602, message: Unknown level}}

- name: accepts-any-level
  about: Accepts any word as a level.
  trips: [logging.set-level-invalid]
  revisions: ..2025-11-25
  steps:
    - {on: receive, where: &unknown {method: logging/setLevel, params: {level: nonesuch}}, answer: {result: {}}}

- name: unknown-level-is-unknown-method
  about: Answers -32601 when the level does not parse.
  trips: [logging.set-level-invalid]
  revisions: ..2025-11-25
  steps:
    - {on: receive, where: *unknown, answer: {error: {code: -32601, message: Method not found}}}

- name: ignores-set-level
  about: Confirms the level and logs everything, with only the shared fixtures to show it.
  trips: [logging.set-level-filters]
  revisions: ..2025-11-25
  server: {without: [test_log_levels]}
  steps:
    - {on: receive, where: {method: logging/setLevel, params: {level: {$not: nonesuch}}}, set: {params/level: debug}}

- name: highest-level-means-error
  about: Treats emergency as error, the highest level that its logging library has.
  trips: [logging.set-level-filters]
  revisions: ..2025-11-25
  steps:
    - {on: receive, where: {method: logging/setLevel, params: {level: emergency}}, set: {params/level: error}}

- name: level-excludes-itself
  about: At level info, sends only what is more severe than info.
  trips: [logging.set-level-delivers]
  revisions: ..2025-11-25
  steps:
    - {on: receive, where: {method: logging/setLevel, params: {level: info}}, set: {params/level: notice}}

- name: levels-in-alphabetical-order
  about: At level notice, drops emergency because the word sorts earlier.
  trips: [logging.set-level-delivers]
  revisions: ..2025-11-25
  steps:
    - {on: receive, where: {method: logging/setLevel}, set: {/memory/level: "${message.params.level}"}}
    - {on: send, when: {memory: {level: notice}}, where: {params: {level: emergency}}, drop: true}

- name: logs-unasked
  about: Logs at info for requests that give no level.
  trips: [logging.only-when-requested]
  revisions: 2026-07-28..
  steps:
    - on: receive
      where: &no-level {params: {name: test_logging_tool, _meta: {io.modelcontextprotocol/logLevel: {$absent: true}}}}
      set: &at-info {params/_meta/io.modelcontextprotocol~1logLevel: info}

- name: log-level-carries-over
  about: Goes on logging once one request has asked for info.
  trips: [logging.only-when-requested]
  revisions: 2026-07-28..
  steps:
    - {on: receive, where: {params: {_meta: {io.modelcontextprotocol/logLevel: info}}}, set: {/shared/asked: true}}
    - {on: receive, when: {shared: {asked: true}}, where: *no-level, set: *at-info}

- name: request-level-is-a-switch
  about: Logs everything for a request that gives any level.
  trips: [logging.request-level-filters]
  revisions: 2026-07-28..
  server: {without: [test_log_levels]}
  steps:
    - {on: receive, where: {params: {_meta: {io.modelcontextprotocol/logLevel: error}}}, set: *at-info}

- name: ignores-unknown-request-level
  about: Serves a request whose level is unknown.
  trips: [logging.request-level-invalid]
  revisions: 2026-07-28..
  steps:
    - {on: receive, where: {params: {_meta: {io.modelcontextprotocol/logLevel: nonesuch}}}, set: *at-info}

- name: logs-on-listen-streams
  about: Copies each log message to the open subscriptions.
  trips: [logging.own-stream-only]
  revisions: 2026-07-28..
  transports: [http]
  steps:
    - on: send
      where: {method: notifications/message}
      after: [{message: "${message}", to: {request: {method: subscriptions/listen}}}]

- name: logs-under-subscription-id
  about: Sends its log messages as part of the latest subscription.
  trips: [logging.own-stream-only]
  revisions: 2026-07-28..
  transports: [stdio]
  steps:
    - {on: receive, where: {method: subscriptions/listen}, set: {/memory/listen: "${message.id}"}}
    - on: send
      where: {method: notifications/message}
      set: {params/_meta/io.modelcontextprotocol~1subscriptionId: "${memory.listen}"}

- name: logs-after-response
  about: Flushes a log message after the result.
  trips: [logging.before-response]
  also: [http.stream-ends-after-response]
  revisions: 2026-07-28..
  steps:
    - on: send
      when: {request: {params: {name: test_logging_tool, _meta: {io.modelcontextprotocol/logLevel: info}}}}
      where: {result: {}}
      after: [message: {method: notifications/message, params: {level: info, data: Done}}]

- name: unusual-logging
  about: Cannot be set to alert, puts _meta in its empty results, and logs structured data when it is cancelled.
  revisions: ..2025-11-25
  steps:
    - on: receive
      where: {method: logging/setLevel, params: {level: alert}}
      answer: {error: {code: -32603, message: The log could not be configured}}
    - on: send
      when: {request: {method: {$in: [logging/setLevel, resources/subscribe, resources/unsubscribe]}}}
      where: {result: {}}
      set: {result/_meta: {com.example/node: a}}
    - on: receive
      where: {method: notifications/cancelled}
      after: [{message: {method: notifications/message, params: {level: emergency, data: {cancelled: true}}}, to: {stream: get}}]

- name: no-logging
  about: Declares no logging and no change notifications.
  server:
    capabilities: {tools: {}, prompts: {listChanged: false}, resources: {subscribe: false}, completions: {}}
  steps:
    - {on: send, when: {request: {method: subscriptions/listen}}, where: {method: notifications/subscriptions/acknowledged}, answer: {error: {code: -32601, message: Method not found}}, close: {own: true, stream: post}}

- name: logs-every-request
  about: Logs at info for every request that it serves, whatever level it gives.
  trips: [logging.only-when-requested]
  revisions: 2026-07-28..
  transports: [stdio]
  steps:
    - on: send
      where: {result: {}}
      before: [message: {method: notifications/message, params: {level: info, data: served}}]
