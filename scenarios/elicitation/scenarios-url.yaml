- id: elicitation/url
  revisions: 2025-11-25
  steps:
    - {call: {role: elicits-url}, answers: accept}
    - {call: {role: elicits-url}, answers: accept}

- id: elicitation/url-in-round
  revisions: 2026-07-28..
  steps:
    - {call: {role: elicits-url}, given: {result: {resultType: input_required}}, as: first}
    - retry: {of: first}

- id: elicitation/url-required
  steps:
    - call: {role: needs-url}
      expect:
        rule: elicitation.required-error-code
        when: {outcome: error}
        otherwise: the tool was not turned down with a JSON-RPC error
        error: {code: -32042}

# A server may put all its tools behind a web page, so one that it serves comes first.
- id: elicitation/url-not-required
  steps:
    - call: {role: text-content}
      given: {result: {isError: {$not: true}}}
    - call: {method: tools/call, params: {name: "${absent}", arguments: {}}}
      expect: &other-code
        rule: elicitation.required-error-only-for-url
        $not: {error: {code: -32042}}
        says: another code than -32042, since no web page would help this request
    - call: {role: elicits, patch: {params: {arguments: {message: null}}}}
      optional: true
      expect: *other-code
    - call: {method: "${absent}/${unique}"}
      flawed: true
      expect: *other-code

# The scenario's own connection is the bystander.
- id: elicitation/bystander
  connection: own
  steps:
    - await: stream
      wait: brief
      given: {mediaType: text/event-stream}
      otherwise: the server offers no stream on which another client could hear of it
    - connect: {}
      as: user
    - call: {role: elicits-url}
      on: user
      answers: accept
      all_streams: true
      as: asked
    - await: asked
      wait: brief
      until: &completed {notifications: {$contains: {method: notifications/elicitation/complete}}}
      given: *completed
      otherwise: the server sent no notice of completion
    - await: stream
      wait: quiet
      until: &overheard
        notifications:
          $contains:
            method: notifications/elicitation/complete
            params: {elicitationId: {$in: "${asked.requests.*.params.elicitationId}"}}
      expect:
        rule: elicitation.complete-same-client
        $not: *overheard
        says: no notice of another client's elicitation
