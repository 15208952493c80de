- id: mrtr/tampered-state
  steps:
    - call: {role: protected-state}
      given: {result: {resultType: input_required, requestState: {$type: string}}}
      as: control
    - retry: {of: control}
      given: {result: {resultType: complete, isError: {$not: true}}}
    - call: {role: protected-state}
      given: {result: {resultType: input_required, requestState: {$type: string}}}
      as: first
    - retry: {of: first, state: tampered}
      expect:
        rule: mrtr.state-tamper-rejected
        $not: {result: {resultType: complete, isError: {$not: true}}}
        says: an error, or a fresh start
