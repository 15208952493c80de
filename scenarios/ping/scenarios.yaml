- id: ping/answered
  steps:
    - check: ping
      expect: &answered
        rule: ping.answered
        # What came before the ping may have ended it. jsonrpc.request-answered reports that.
        when: {outcome: {$not: closed}}
        otherwise: the server ended before it answered
        outcome: result
        says: an empty object as the result
    - check: ping
      given: {outcome: result}
    - call: {method: ping, params: {_meta: {}}}
      expect: *answered
