# For the observers: 2026-07-28 has no notification that a client would otherwise post.
- id: http/unknown-notification
  transports: [http]
  revisions: 2026-07-28..
  steps:
    - {notify: "notifications/${absent}", wait: reply}

# Each is a notification to JSON-RPC, and none is one to MCP.
- id: http/unusable-notification
  connection: exclusive
  each: [[], {requestId: {}, _meta: 7}]
  steps:
    - notify: {method: notifications/cancelled, params: "${item}"}
      flawed: true
      wait: reply
      expect:
        rule: http.refused-message-status
        when: {$any: [status: {$min: 400}, outcome: error]}
        otherwise: the server accepts every notification, so none was refused
        status: {$min: 400}
        says: an HTTP error status

- id: http/stream-end
  each: ["${list}", "${absent}/method"]
  steps:
    - {call: "${item}", as: asked, given: {outcome: {$in: [result, error]}}}
    - &until-its-end {await: asked, until: {ended: true}, wait: brief}
    - &ended
      <<: *until-its-end
      expect:
        rule: http.stream-ends-after-response
        applies: {mediaType: text/event-stream}
        otherwise: the server answered with no event stream
        ended: true
        says: the end of the stream after the response

- id: http/stream-end-after-progress
  steps:
    - call: &with-progress {role: reports-progress, params: {_meta: {progressToken: "${unique}"}}}
      as: asked
      given: {outcome: result}
    - *until-its-end
    - *ended

- id: http/two-calls-at-once
  transports: [http]
  steps:
    - {call: *with-progress, wait: none, as: first}
    - call: {role: reports-progress, params: {_meta: {progressToken: "${unique}-2"}}}
    - await: first

- id: http/server-disconnects
  transports: [http]
  revisions: 2025-11-25
  steps:
    - call: {role: disconnects}

- id: http/client-disconnects
  connection: own
  steps:
    - call: {role: slow, params: {arguments: {ms: 700}, _meta: {progressToken: "${unique}"}}}
      until: {notifications: {$len: {$min: 1}}}
      all_streams: true
      as: slow
    - hang_up: slow
      given: {responses: []}
      otherwise: the call ended before its connection could be dropped
    - call: {role: slow-fate, params: {arguments: {wait_ms: 2000}}}
      expect:
        rule: http.disconnect-not-cancel
        when: {result: {content: [text: {$in: [finished, cancelled]}]}}
        result: {content: [text: finished]}
        says: a call that runs to its end after its connection was dropped

- id: http/two-get-streams
  connection: own
  needs: resources.subscribe
  applies: {server.session: {$type: string}}
  otherwise: without a session, each stream may be another client's
  steps:
    - await: stream
      wait: brief
      given: &open {mediaType: text/event-stream, ended: false}
      otherwise: the server keeps no GET stream open
    - {http: GET, as: second, given: *open, otherwise: the server allows one GET stream}
    - call: {method: resources/subscribe, params: {uri: "test://watched/${unique}"}}
      given: {outcome: result}
    - {call: {role: updates-resource}, given: {outcome: result}}
    - await: stream
      until: &updated {notifications: {$contains: {params: {uri: "test://watched/${unique}"}}}}
      wait: brief
      as: first
    - await: second
      until: *updated
      wait: brief
      expect:
        rule: http.no-broadcast
        when: {$any: [*updated, $where: {first: *updated}]}
        otherwise: the update came on neither GET stream
        $not: {$all: [*updated, $where: {first: *updated}]}
        says: the update on one of the two GET streams, not on both

# The request ids are ones that no other client has, so only our own sessions can be mixed up.
- id: http/replay
  connection: own
  applies: {ping.eventIds: {$len: {$min: 1}}}
  otherwise: &no-resuming the server has no streams to resume
  steps:
    - {call: {method: "${probe}", id: "${unique}-1"}, given: {outcome: result}, as: first}
    - call: {method: "${list}", id: "${unique}-2"}
    - http: GET
      headers: {Last-Event-ID: "${first.eventIds.0}"}
      until: {ended: true}
      expect:
        rule: http.replay-same-stream
        applies: &resumed {mediaType: text/event-stream}
        otherwise: *no-resuming
        # A server that changes ids breaks another rule.
        responses: {$each: {id: {$any: ["${unique}-1", "${first.id}"]}}}
        says: no response to a request that was posted on another stream
    - hang_up: last
    - {connect: {}, as: other}
    - {call: {method: "${probe}", id: "${unique}-3"}, given: {outcome: result}, as: ours}
    - {call: {method: "${absent}/method", id: "${unique}-3"}, on: other}
    - http: GET
      headers: {Last-Event-ID: "${ours.lastEventId}"}
      until: {ended: true}
      expect:
        rule: http.replay-same-stream
        applies: *resumed
        otherwise: *no-resuming
        $not: {responses: {$contains: {id: "${unique}-3", error: {}}}}
        says: no replay of the error that a request with the same id got in another session

- id: http/unsupported-version
  each: ["1999-01-01", "2999-01-01"]
  steps:
    - call: {method: "${probe}", params: {_meta: {io.modelcontextprotocol/protocolVersion: "${item}"}}}
      flawed: true
      expect:
        rule: http.unsupported-version-400
        when: {$any: [error: {code: -32022}, status: {$min: 400}]}
        otherwise: the server did not refuse the version as unsupported
        status: 400
        says: HTTP 400

- id: http/unknown-method
  each: ["${absent}/method", "tools/${absent}"]
  steps:
    - call: "${item}"
      expect: {rule: http.unknown-method-404, status: 404, error: {code: -32601}, says: HTTP 404 with error -32601}

# A server may go on serving these. Many refuse them on a path of their own, and not as they do unknown methods.
- id: http/dropped-method
  each:
    - {method: ping, params: {}}
    - {method: logging/setLevel, params: {level: error}}
    - {method: resources/unsubscribe, params: {uri: "assay://${absent}"}}
  steps:
    - call: {method: "${item.method}", params: "${item.params}"}
      flawed: true
      expect:
        rule: http.unknown-method-404
        applies: {error: {code: -32601}}
        otherwise: the server still knows ${item.method}
        status: 404
        says: HTTP 404 with error -32601, as for any method that the server lacks

- id: http/modern-only-verbs
  applies: &modern-only {server.handshake: false}
  otherwise: &has-handshake the server also speaks revisions that have a handshake
  steps:
    - http: GET
      flawed: true
      expect: &not-allowed {rule: http.get-delete-405, when: {status: {$not: 403}}, status: 405, says: HTTP 405}
    - hang_up: last
    - {http: DELETE, flawed: true, expect: *not-allowed}

- id: http/modern-only-last-event-id
  applies: *modern-only
  otherwise: *has-handshake
  steps:
    - {call: "${list}", given: {outcome: result}, as: control}
    - call: "${list}"
      headers: {Last-Event-ID: "1"}
      expect:
        rule: http.last-event-id-ignored
        outcome: result
        responses: {$len: 1}
        says: one result, as without Last-Event-ID
