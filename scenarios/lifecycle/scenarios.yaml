# Detection got in only by declaring nothing. A second refusal shows that this was no accident.
- id: lifecycle/full-capabilities
  applies: {refusedOpening: {}}
  otherwise: the server takes a client with every capability
  connection: bare
  once: stdio
  steps:
    - call: {method: initialize, params: "${refusedOpening.request.params}"}
      expect:
        rule: lifecycle.initialize-result
        result: {}
        says: a result, as for a client that declares no capabilities

# Something came before the result of initialize. The observer sees whether it also comes without one.
- id: lifecycle/no-initialize
  revisions: ..2025-11-25
  transports: [stdio, sse]
  applies:
    opening:
      $any:
        - notifications: &more-than-logs {$contains: {method: {$not: {$in: [ping, notifications/message]}}}}
        - requests: *more-than-logs
  connection: bare
  once: stdio
  steps:
    - call: ping
      flawed: true
      until: {$any: [outcome: {$not: silent}, notifications: *more-than-logs, requests: *more-than-logs]}

# A client newer than the server, which takes its time over notifications/initialized.
- id: lifecycle/slow-start
  revisions: ..2025-11-25
  once: stdio
  steps:
    - check: opening
      given: {$where: {refusedOpening: {$absent: true}}}
      otherwise: the server refuses even the capabilities of this revision; see lifecycle.initialize-result
    - {connect: {bare: true}, as: slow}
    - call: &from-the-future
        method: initialize
        params:
          capabilities:
            roots: {listChanged: true}
            sampling: {tools: {}}
            elicitation: {form: {}, url: {}}
            "${absent}": {}
      on: slow
      as: greeting
      expect: &tolerated
        rule: lifecycle.unknown-capabilities-tolerated
        when: {$any: [outcome: result, $where: {transport: stdio}]}
        result: {}
        says: a result, as for the same client without the capabilities that the server does not know
    - check: greeting
      given: {result: {protocolVersion: "${revision}"}}
    - call: ping
      on: slow
      flawed: true
      wait: brief
    - await: greeting
      all_streams: true
      wait: none
      expect:
        rule: lifecycle.no-early-requests
        requests: {$each: {method: {$regex: '^(ping$|notifications/)'}}}
        says: no request but ping before notifications/initialized

# Over HTTP the server may have no room for another session, so a refusal needs a control.
- id: lifecycle/unknown-capability-refused
  revisions: ..2025-11-25
  transports: [http, sse]
  connection: bare
  applies: {refusedOpening: {$absent: true}}
  steps:
    - {call: *from-the-future, given: {outcome: {$in: [error, refused]}}, as: greeting}
    - {call: initialize, given: {outcome: result}, otherwise: the server takes no further client}
    - {check: greeting, expect: {<<: *tolerated, when: {status: {$not: {$in: [403, 409]}}}}}

# On stdio, version/impossible-handshake is this client for the newest version.
- id: lifecycle/plain-client
  revisions: ..2025-11-25
  applies: {revision: {$any: [$not: "${server.newestOffered}", $where: {transport: {$not: stdio}}]}}
  once: stdio
  connection: own
  capabilities: {}
  steps:
    - call: "${list}"

- id: lifecycle/unanswered-request
  connection: exclusive
  answers: ignore
  steps:
    - call: {role: times-out}
      all_streams: true
      as: call
      given: {outcome: {$in: [result, error]}, requests: {$contains: {method: roots/list}}}
      otherwise: the tool did not ask for the roots and give up
    - await: call
      all_streams: true
      wait: brief
      until: &cancelled
        notifications: {$contains: {method: notifications/cancelled, params: {requestId: {$in: "${call.requests.*.id}"}}}}
      expect:
        rule: lifecycle.timeout-cancels
        <<: *cancelled
        says: notifications/cancelled for the request that the server gave up on
