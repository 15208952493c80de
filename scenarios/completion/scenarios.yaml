# An observer weighs these answers together, since a server may complete only some references.
- id: completion/sample
  each: "${samples.completions}"
  steps:
    - call: {method: completion/complete, params: "${item}"}
      given: {result: {completion: {values: []}}}
    # Some servers suggest nothing until something is typed.
    - call: {method: completion/complete, params: {ref: "${item.ref}", argument: {name: "${item.argument.name}", value: a}}}

- id: completion/nothing-to-complete
  revisions: 2025-03-26..
  applies: {samples.completions: [], server.capabilities: {completions: {$absent: true}}}
  steps:
    - call: &unknown
        method: completion/complete
        params: {ref: {type: ref/prompt, name: "${absent}"}, argument: {name: topic, value: ""}}

- id: completion/unknown-prompt
  needs: prompts
  each: &first ["${samples.completions.0}"]
  otherwise: &nothing no listed prompt or template has an argument to complete
  steps:
    - &served
      call: &complete {method: completion/complete, params: "${item}"}
      given: {outcome: result}
      otherwise: the server does not complete a listed argument
    - call: *unknown
      expect:
        rule: completion.unknown-prompt
        when: {$not: {error: {code: -32601}}}
        error: {code: -32602}
        says: error -32602 for a prompt that does not exist

- id: completion/missing-params
  connection: exclusive
  each: *first
  otherwise: *nothing
  steps:
    - *served
    - call: {<<: *complete, patch: {params: {ref: null}}}
      wait: brief
      expect: &invalid
        rule: completion.missing-params
        error: {code: -32602}
        says: error -32602 for a request without ref or argument
    - call: {<<: *complete, patch: {params: {argument: null}}}
      wait: brief
      expect: *invalid

- id: completion/malformed-params
  connection: exclusive
  each: *first
  # 2024-11-05 has the method, but no capability to declare.
  applies: {revision: {$any: ["2024-11-05", {$where: {server.capabilities.completions: {$type: object}}}]}}
  otherwise: the server offers no completions
  steps:
    - {call: *complete, as: control}
    - call: {<<: *complete, patch: {params: {ref: {type: "ref/${absent}"}}}}
      wait: brief
      expect: &nothing-suggested
        rule: completion.inputs-validated
        applies: {$where: {control.error.code: {$not: -32601}}}
        when: {$not: {outcome: silent, alive: true}, $where: {control.outcome: result}}
        otherwise: the server does not complete a listed argument, or gave no answer to malformed params
        $not: {$any: [{result: {completion: {values: {$len: {$min: 1}}}}}, {outcome: {$in: [silent, closed]}}]}
        says: an error, or no suggestions, for malformed params
    - {call: *complete, as: control}
    - call: {<<: *complete, patch: {params: {argument: "${item.argument.name}"}}}
      wait: brief
      expect: *nothing-suggested

- id: completion/internal-error
  steps:
    - check: roles
      given: {failing-prompt: {}}
      otherwise: needs a prompt whose completion fails inside the server (role failing-prompt)
    - call:
        method: completion/complete
        params:
          ref: {type: ref/prompt, name: "${roles.failing-prompt.prompt}"}
          argument: {name: "${roles.failing-prompt.argument}", value: ""}
      expect:
        rule: completion.internal-error-code
        when: {error: {code: {$not: -32601}}}
        error: {code: -32603}
        says: error -32603 for a failure inside the server
