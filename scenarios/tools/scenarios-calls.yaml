- id: tools/unknown
  needs: tools
  steps:
    - &listed {check: tools, given: {pages: {$len: {$min: 1}}}}
    - call: {method: tools/call, params: {name: "${absent}_tool", arguments: {}}}
      expect:
        - rule: tools.unknown-tool-protocol-error
          when: &replied {outcome: {$any: [result, error]}}
          outcome: error
          says: a JSON-RPC error for a tool that does not exist
        - rule: tools.unknown-tool-code
          # The other codes refuse the request before its name is looked at.
          when: {error: {code: {$type: integer, $not: {$in: [-32020, -32021, -32022]}}}}
          error: {code: -32602}
          says: error -32602 for a tool that does not exist

- id: tools/malformed
  each:
    - {about: no name, params: {arguments: {}}}
    - {about: a number as its name, params: {name: -7357, arguments: {}}}
  needs: tools
  steps:
    - *listed
    - call: {method: tools/call, params: "${item.params}"}
      flawed: true
      wait: brief
      expect:
        rule: tools.malformed-call-protocol-error
        when: *replied
        outcome: error
        says: a JSON-RPC error for a call with ${item.about}

- id: tools/letter-case
  steps:
    - check: tools
      given: {end: end, keys: {$not: {$contains: "${roles.other-case.variant}"}}}
      otherwise: the name in other letter case may be that of another tool
    - call: {role: other-case}
      given: &succeeded {result: {content: {$type: array}, isError: {$not: true}}}
      as: control
    - call: {role: other-case, params: {name: "${roles.other-case.variant}"}}
      expect:
        rule: tools.name-case-sensitive
        $not: {result: {content: "${control.result.content}", isError: {$not: true}}}
        says: an error, not the result of ${roles.other-case.tool}

- id: tools/failure
  steps:
    - {call: {role: text-content}, given: *succeeded}
    - call: {role: failing}
      expect:
        rule: tools.execution-error-in-result
        when:
          $any:
            - result: {content: {$type: array}}
            - error: {code: {$not: {$in: [-32601, -32021, -32042]}}}
        result: {isError: true}
        says: a result with isError from a tool that fails

- id: tools/missing-argument
  steps:
    - check: roles.takes-argument.definition.inputSchema
      given: {required: {$len: {$min: 1}}, properties: {$each: {$not: {default: {$absent: false}}}}}
      otherwise: the tool has no required argument, or has defaults that may stand in for it
    - {call: {role: takes-argument}, given: *succeeded}
    - call: {method: tools/call, params: {name: "${roles.takes-argument.tool}", arguments: {}}}
      expect:
        - rule: tools.inputs-validated
          when: &settled {outcome: {$any: [result, error, closed]}}
          $any: &turned-down
            - outcome: error
            - result: {isError: true}
            - result: {resultType: input_required}
            # It may have asked the user for what it lacks.
            - {outcome: result, requests: {$contains: {method: elicitation/create}}}
          says: an error for a call without a required argument
        - &in-result
          rule: tools.invalid-arguments-in-result
          revisions: 2025-11-25
          when: &refused {$any: [{outcome: error}, {result: {isError: true}}]}
          outcome: result
          says: a result with isError for arguments that the tool rejects
        - &in-result-or-invalid-params
          rule: tools.invalid-arguments-in-result
          revisions: 2026-07-28..
          when: *refused
          $any: [{outcome: result}, {error: {code: -32602}}]
          says: a result with isError, or error -32602, for arguments that the tool rejects

- id: tools/mistyped-argument
  steps:
    - {call: {role: takes-argument}, given: *succeeded}
    - call: {role: takes-argument, params: {arguments: "${roles.takes-argument.mistyped}"}}
      expect:
        - rule: tools.inputs-validated
          when: *settled
          $any: *turned-down
          says: an error for an argument of the wrong type
        - *in-result
        - *in-result-or-invalid-params

- id: tools/allowed
  each: "${calls}"
  connection: alone
  otherwise: no tool is allowed to run
  steps:
    - &callable
      check: item
      given: {uncalled: {$absent: true}}
      otherwise: "`${item.name}` was not called, because ${item.uncalled}"
    - call_real: &valid {name: "${item.name}", arguments: "${item.arguments}"}
      given: {outcome: result}
      as: valid
    - check: item
      given: {invalid: {$absent: false}}
      otherwise: "`${item.name}` has no argument to get wrong"
    - call_real: {name: "${item.name}", arguments: "${item.invalid.arguments}"}
      as: invalid
      expect: [*in-result, *in-result-or-invalid-params]
    - check: item
      given: {invalid: {decisive: true}}
      otherwise: "`${item.name}` has no required argument without a default"
    - check: invalid
      expect:
        rule: tools.inputs-validated
        when: {$any: [{outcome: closed}, {result: {isError: {$not: true}}}]}
        otherwise: "`${item.name}` failed on valid arguments too"
        $any: *turned-down
        says: &for-flaw an error for a call with ${item.invalid.flaw}
    # An error shows something only if the valid call had none.
    - {check: valid, given: *succeeded}
    - check: invalid
      expect: {rule: tools.inputs-validated, when: *refused, $any: *turned-down, says: *for-flaw}

# Last of all, since a cancelled tool may go on running.
- id: tools/allowed-cancelled
  each: "${calls}"
  connection: alone
  once: newest
  otherwise: no tool is allowed to run
  steps:
    - *callable
    - call_real: *valid
      wait: quiet
      until: {notifications: {$len: {$min: 1}}}
      given: {responses: {$len: 0}, ended: false}
      otherwise: "`${item.name}` ended before it could be cancelled"
      as: running
    - cancel: running
    - {await: running, wait: quiet}
    # Silence may only mean that the tool keeps the server busy.
    - call: "${probe}"
      wait: brief
      expect:
        rule: cancellation.late-tolerated
        when: {outcome: {$any: [result, closed]}}
        outcome: result
        says: a result for the request that follows the cancellation of ${item.name}
