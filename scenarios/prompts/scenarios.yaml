- id: prompts/get
  each: "${samples.prompts}"
  otherwise: the server lists no prompt
  steps:
    - call: {method: prompts/get, params: "${item.params}"}
      as: get
      expect:
        rule: prompts.listed-gettable
        when: {$any: [{outcome: result}, {error: {code: -32601}}]}
        <<: &got {outcome: result, says: the messages of a listed prompt}
    # -32602 means an unknown prompt only if it cannot be about arguments, and the prompt is still listed.
    - {check: get, given: {error: {code: -32602}, $where: {item.takesArguments: false}}}
    - {walk: prompts, given: {keys: {$contains: "${item.params.name}"}}}
    - check: get
      expect: {rule: prompts.listed-gettable, <<: *got}

- id: prompts/unknown
  steps:
    - call: {method: prompts/get, params: {name: "${absent}", arguments: {}}}
      expect:
        rule: prompts.unknown-name
        when: {$not: {$any: [{error: {code: -32601}}, {status: 403}]}}
        error: {code: -32602}
        says: error -32602 for a prompt that does not exist

# Exclusive, to tell whether it is this request that makes the server ask the user.
- id: prompts/missing-argument
  connection: exclusive
  each: "${samples.promptsWithArguments}"
  applies: {item.lastRequired: {$type: string}}
  otherwise: no prompt has a required argument
  steps:
    - &served
      call: &get {method: prompts/get, params: "${item.params}"}
      given: {result: {messages: {$type: array}}}
      otherwise: the prompt was not served with the arguments that we invented
    - call: {<<: *get, capabilities: {}, patch: {params: {arguments: {"${item.lastRequired}": null}}}}
      flawed: false
      all_streams: true
      expect: &missing
        rule: prompts.missing-argument
        when:
          requests: {$not: {$contains: {method: elicitation/create}}}
          result: {$not: {resultType: input_required}}
          error: {$not: {code: {$in: [-32021, -32042]}}}
        otherwise: the server asks the user for the missing argument, as it may
        error: {code: -32602}
        says: error -32602, since ${item.lastRequired} is required
    - call: {<<: *get, capabilities: {}, patch: {params: {arguments: null}}}
      flawed: false
      all_streams: true
      expect: *missing

- id: prompts/malformed-arguments
  connection: exclusive
  each: ["${samples.promptsWithArguments.0}"]
  otherwise: no prompt takes arguments
  steps:
    - *served
    - call: {<<: *get, patch: {params: {arguments: text}}}
      wait: brief
      all_streams: true
      expect:
        rule: prompts.arguments-validated
        when: {$not: {outcome: silent, alive: true}, requests: []}
        $not:
          $any:
            - outcome: {$in: [silent, closed]}
            - {result: {messages: {$type: array}}, $where: {item.lastRequired: {$type: string}}}
        says: an error for arguments that are not an object

- id: prompts/internal-error
  steps:
    - call: {role: failing-prompt}
      expect:
        rule: prompts.internal-error-code
        when: {error: {code: {$not: -32601}}}
        error: {code: -32603}
        says: error -32603 for a failure inside the server
