- id: cancellation/too-late
  connection: exclusive
  steps:
    - &control {call: "${probe}", given: {outcome: result}, as: answered}
    - race: "${probe}"
      expect: {rule: cancellation.late-tolerated, when: {outcome: silent}, outcome: result, says: a result for the next request}
    - cancel: answered
    - call: "${probe}"
      expect: {rule: cancellation.late-tolerated, outcome: result, says: a result for the next request}

- id: cancellation/unknown-id
  revisions: ..2025-11-25
  connection: exclusive
  steps: &unknown-id
    - *control
    - {notify: {method: notifications/cancelled, params: {requestId: 2000000000}}, wait: none, as: first}
    - notify: {method: notifications/cancelled, params: {requestId: "${unique}"}}
    - call: "${probe}"
      expect: {rule: cancellation.unknown-id-ignored, outcome: result, says: a result for the next request}
    # Only if a reply came: is it to cancellations alone, or to any notification?
    - &replied {await: first, wait: none, given: {responses: {$len: {$min: 1}}, status: {$not: {$min: 400}}}, as: first}
    - &others-are-not {notify: "notifications/${absent}", wait: brief, given: {responses: []}}
    - check: first
      expect: {rule: cancellation.unknown-id-ignored, responses: [], says: no reply}

- id: cancellation/unknown-id-without-session
  revisions: 2026-07-28..
  applies: &not-http {transport: {$not: http}}
  otherwise: &by-hanging-up over Streamable HTTP this revision cancels by closing the stream
  connection: exclusive
  steps: *unknown-id

- id: cancellation/malformed
  revisions: ..2025-11-25
  connection: exclusive
  steps: &malformed
    - *control
    - {notify: {method: notifications/cancelled, params: {requestId: {}}}, flawed: true, wait: none, as: first}
    - {notify: {method: notifications/cancelled, params: {}}, flawed: true}
    - call: "${probe}"
      expect: {rule: cancellation.malformed-ignored, outcome: result, says: a result for the next request}
    - *replied
    - *others-are-not
    - check: first
      expect: {rule: cancellation.malformed-ignored, responses: [], says: no reply}

- id: cancellation/malformed-without-session
  revisions: 2026-07-28..
  applies: *not-http
  otherwise: *by-hanging-up
  connection: exclusive
  steps: *malformed

- id: cancellation/slow-call
  each: [47, slow-call]
  steps:
    - &slow {call: {role: slow, id: "${item}", params: {_meta: {progressToken: "${unique}"}}}, wait: none, as: slow}
    - &started
      poll: {call: {role: slow-fate}, while: {result: {content: [text: unknown]}}}
      given: &running {result: {content: [text: running]}}
      otherwise: the slow call was not seen to run
    - {cancel: slow, wait: none}
    - poll: {call: {role: slow-fate}, while: *running}
      given: {result: {content: [text: {$in: [running, finished, cancelled]}]}}
      otherwise: the fate of the slow call could not be read
      as: fate
      expect:
        - rule: cancellation.stops-work
          result: &stopped {content: [text: cancelled]}
          says: the slow call to stop once it is cancelled
        - rule: cancellation.disconnect-cancels
          result: *stopped
          says: the slow call to stop once its stream is closed
    - {check: fate, given: {result: *stopped}, otherwise: the slow call did not stop}
    # All that was on its way has come before the answer above.
    - {call: "${probe}", as: later}
    - await: later
      wait: quiet
      until: {notifications: {$contains: {params: {progressToken: "${unique}"}}}}
      expect:
        rule: cancellation.silent-after-cancel
        notifications: {$each: {$not: {params: {progressToken: "${unique}"}}}}
        says: no progress for a call that was cancelled and has stopped
    - await: slow
      wait: none
      expect:
        rule: [cancellation.no-response, cancellation.silent-after-cancel]
        responses: []
        says: no response to a call that was cancelled in time

- id: cancellation/unknown-id-beside-slow-call
  revisions: ..2025-11-25
  each: [bystander]
  connection: exclusive
  steps: &bystander
    - *slow
    - *started
    - notify: {method: notifications/cancelled, params: {requestId: "${unique}"}}
    - call: {role: slow-fate}
      expect:
        rule: cancellation.unknown-id-ignored
        when: {result: {content: [text: {$in: [running, cancelled]}]}}
        $all: [*running]
        says: the slow call to go on, since another id was cancelled

- id: cancellation/unknown-id-beside-slow-call-without-session
  revisions: 2026-07-28..
  transports: [stdio, sse]
  each: [bystander]
  connection: exclusive
  steps: *bystander

- id: cancellation/answer-after-server-cancelled
  connection: exclusive
  answers: ignore
  steps:
    - *control
    - {call: {role: gives-up-asking}, all_streams: true, given: {requests: [{method: roots/list}]}, as: asked}
    - await: asked
      wait: brief
      until: &gave-up
        notifications: {$contains: {method: notifications/cancelled, params: {requestId: "${asked.requests.0.id}"}}}
      given: *gave-up
      otherwise: the server did not cancel its request
    - send: {json: {jsonrpc: "2.0", id: "${asked.requests.0.id}", result: {roots: [uri: "file:///nonexistent/assay-answer"]}}}
      wait: quiet
    - call: "${probe}"
      expect: {rule: cancellation.late-response-ignored, outcome: result, says: a result for the next request}
