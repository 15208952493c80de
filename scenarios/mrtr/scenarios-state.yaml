- id: mrtr/tampered-state
  steps:
    - &begin
      call: {role: protected-state}
      given: &issues {result: {resultType: input_required, requestState: {$type: string}}}
      as: first
    - &control
      retry: {of: first}
      given: &acts
        result:
          resultType: {$not: input_required}
          isError: {$not: true}
          # Some tools refuse in plain words.
          content: {$not: {$contains: {text: {$regex: "(?i-u)invalid|expired|error|fail|reject|refus|already"}}}}
    - *begin
    - retry: {of: first, state: tampered}
      expect: &refused
        rule: mrtr.state-tamper-rejected
        $not: *acts
        says: an error or a fresh start, since one character of the state was changed
    - *begin
    - retry: {of: first, state: tampered-late}
      expect: *refused
    - *begin
    - retry: {of: first, patch: {params: {requestState: "${unique}"}}}
      flawed: false
      expect:
        rule: mrtr.state-tamper-rejected
        $not: *acts
        says: an error or a fresh start, since it never issued this state

- id: mrtr/state-of-another-request
  each: [keeps-state, asking-resource]
  steps:
    - *begin
    - *control
    - *begin
    - retry: {of: first, state: omitted}
      given: &needs-state {$not: *acts}
      otherwise: the tool completes without its state, so it may have ignored ours
    - call: {role: "${item}"}
      given: *issues
      as: other
    - *begin
    - retry: {of: first, patch: {params: {requestState: "${other.result.requestState}"}}}
      flawed: false
      expect:
        rule: mrtr.state-bound-to-request
        $not: *acts
        says: an error or a fresh start, since the state was issued for another tool or resource

- id: mrtr/state-with-other-arguments
  steps:
    - &bound {call: {role: bound-state}, given: *issues, as: first}
    - *control
    - *bound
    - retry: {of: first, state: omitted}
      given: *needs-state
      otherwise: the tool completes without its state, so it may have ignored ours
    - *bound
    - retry: {of: first, patch: {params: {arguments: "${roles.bound-state.other}"}}}
      flawed: false
      expect:
        rule: mrtr.state-bound-to-request
        $not: *acts
        says: an error or a fresh start, since the state was issued for other arguments

- id: mrtr/replayed-state
  steps:
    - &once {call: {role: single-use-state}, given: *issues, as: first}
    - &use {retry: {of: first}, given: *acts, as: used}
    - retry: {of: first}
      expect: &not-twice
        rule: mrtr.single-use-enforced
        $any: [$not: *acts, result: {content: {$eq: "${used.result.content}"}}]
        says: an error, a fresh start or the first outcome again, since the state has been used

- id: mrtr/replayed-on-replica
  applies: {alike.roles: {$contains: single-use-state}}
  otherwise: not every instance has a tool whose state may be used once
  steps:
    - *once
    - *use
    - connect: {to: next-instance, bare: true}
      as: next
    - retry: {of: first}
      on: next
      expect: {<<: *not-twice, says: "an error, a fresh start or the first outcome again, since another instance took the state"}

- id: mrtr/expired-state
  steps:
    - {call: {role: short-lived-state}, given: *issues, as: first}
    - *control
    - call: {role: short-lived-state, params: {arguments: "${roles.short-lived-state.brief}"}}
      given: *issues
      as: first
    - retry: {of: first, after_ms: 100}
      expect:
        rule: mrtr.state-expires
        $not: *acts
        says: an error or a fresh start, since the state has outlived its time

- id: mrtr/omitted-state
  each: [keeps-state, asks-several, asking-resource]
  steps:
    - {call: {role: "${item}"}, given: *issues, as: first}
    - retry: {of: first, state: omitted}
      expect:
        rule: mrtr.state-untrusted
        outcome: &survives {$in: [result, error, refused]}
        says: any answer to a retry that lacks its state

- id: mrtr/invented-state-in-read
  needs: resources
  applies: {samples.resources: {$len: {$min: 1}}}
  otherwise: the server lists no resource to read
  each: &invented [never issued, "", e30]
  steps:
    - call: {method: resources/read, params: {uri: "${samples.resources.0}"}}
      given: &answered {outcome: {$in: [result, error]}}
    - call: {method: resources/read, params: {uri: "${samples.resources.0}", requestState: "${item}"}}
      expect: &unharmed
        rule: mrtr.state-untrusted
        outcome: *survives
        says: any answer to a request with a requestState that the server never issued

- id: mrtr/invented-state-in-prompt
  needs: prompts
  applies: {samples.prompts: {$len: {$min: 1}}}
  otherwise: the server lists no prompt
  each: *invented
  steps:
    - call: {method: prompts/get, params: "${samples.prompts.0.params}"}
      given: *answered
    - call: {method: prompts/get, params: "${samples.prompts.0.params}", patch: {params: {requestState: "${item}"}}}
      flawed: false
      expect: *unharmed

- id: mrtr/invented-state-in-round
  each: *invented
  steps:
    - {call: {role: keeps-state}, given: *issues, as: first}
    - retry: {of: first, patch: {params: {requestState: "${item}"}}}
      flawed: false
      expect: *unharmed
