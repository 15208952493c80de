- id: ping/answered
  steps:
    - check: ping
      expect: &answered
        rule: ping.answered
        outcome: result
        says: an empty object as the result
    - check: ping
      given: {outcome: result}
    - call: {method: ping, params: {_meta: {}}}
      expect: *answered
