- name: completion-asks-for-input
  about: Marks its completions as input_required.
  trips: [mrtr.only-supported-methods]
  revisions: &modern 2026-07-28..
  steps:
    - {on: send, where: {result: {completion: {$type: object}}}, set: {result/resultType: input_required, result/requestState: more}}

- name: last-page-asks-for-input
  about: Marks the last page of its templates as input_required.
  trips: [mrtr.only-supported-methods]
  revisions: *modern
  steps:
    - on: send
      where: {result: {resourceTemplates: {$type: array}, nextCursor: {$absent: true}}}
      set: {result/resultType: input_required, result/requestState: more}
      remove: [result/ttlMs, result/cacheScope]

- name: asks-for-nothing
  about: Returns input_required with neither questions nor state when a request declares no mode that it can use.
  trips: [mrtr.requests-or-state]
  revisions: *modern
  steps:
    - on: send
      when: {request: {params: {name: test_input_required_result_capabilities}}}
      where: {result: {resultType: complete}}
      set: {result/resultType: input_required}
      remove: result/content

- name: repeats-input-key
  about: Writes two of its input requests under one key.
  trips: [mrtr.keys-unique]
  revisions: *modern
  steps:
    - on: send
      where: {result: {inputRequests: {client_roots: {$type: object}}}}
      write: {replace: [['"client_roots":', '"client_roots":{"method":"roots/list"},"client_roots":']]}

- name: pings-in-round-trip
  about: Puts a ping among its input requests.
  trips: [mrtr.request-kinds]
  revisions: *modern
  steps:
    - {on: send, at: result/inputRequests, where: {step2: {$type: object}}, set: {alive: {method: ping}}}

- name: asks-for-undeclared-form
  about: Asks for a form whether or not the request declares elicitation.
  trips: [mrtr.only-declared-capabilities]
  revisions: *modern
  steps:
    - on: receive
      when: {message: {params: {name: {$regex: ^test_input_required_result}}}}
      at: &declared params/_meta/io.modelcontextprotocol~1clientCapabilities
      where: {elicitation: {$absent: true}}
      set: {elicitation: {}}

- name: asks-for-undeclared-roots
  about: Checks the other capabilities, but takes roots for granted.
  trips: [mrtr.only-declared-capabilities]
  revisions: *modern
  steps:
    - {on: receive, at: *declared, where: {$type: object}, set: {roots: {}}}

- name: checks-capabilities-in-first-round-only
  about: Takes elicitation for granted once a request has state.
  trips: [mrtr.only-declared-capabilities]
  revisions: *modern
  steps:
    - on: receive
      when: {message: {params: {requestState: {$type: string}}}}
      at: *declared
      set: {elicitation: {}}

- name: never-finishes-prompt
  about: Overlooks the answers to its prompt, and asks for ever.
  trips: [mrtr.retry-self-contained]
  revisions: *modern
  steps:
    - {on: receive, where: {method: prompts/get}, remove: params/inputResponses}

- name: finishes-without-the-sample
  about: Asks for a sample, and then makes no use of it.
  trips: [mrtr.retry-self-contained]
  revisions: *modern
  steps:
    - {on: receive, at: params/inputResponses/capital_question/content, where: {text: {$type: string}}, set: {text: Paris}}

- name: keeps-round-on-connection
  about: Keeps the state of one tool with the TCP connection, so that a retry on another fails.
  trips: [mrtr.retry-self-contained]
  revisions: *modern
  transports: [http]
  steps:
    - on: receive
      where: {params: {name: test_input_required_result_state_only, requestState: {$absent: true}}}
      set: {/memory/begun: true}
    - on: receive
      when: {memory: {begun: {$absent: true}}}
      where: {params: {name: test_input_required_result_state_only}}
      answer: {error: {code: -32602, message: No such round}}

- name: waits-for-abandoned-round
  about: Refuses to begin a flow while an earlier one is unanswered.
  trips: [mrtr.abandonment-tolerated]
  revisions: *modern
  steps:
    - on: receive
      when: {shared: {pending: true}}
      where: {params: {name: &in-turn test_input_required_result_multi_round, requestState: {$absent: true}}}
      answer: {error: {code: -32603, message: Still waiting for an answer}}
    - {on: receive, where: {params: {name: *in-turn}}, set: {/shared/pending: true}}
    - on: send
      when: {request: {params: {name: *in-turn}}}
      where: {result: {resultType: complete}}
      set: {/shared/pending: false}

- name: fails-on-missing-answer
  about: Gives an error for a retry that has only some of the answers.
  trips: [mrtr.missing-response-asked-again]
  revisions: *modern
  steps:
    - on: receive
      where: {params: {name: test_input_required_result_multiple_inputs, inputResponses: {$len: {$max: 2}}}}
      answer: {error: {code: -32602, message: An answer is missing}}

- name: prompt-fails-on-missing-answer
  about: Gives an error when a retry of a prompt has no answer.
  trips: [mrtr.missing-response-asked-again]
  revisions: *modern
  steps:
    - on: receive
      where: {method: prompts/get, params: {inputResponses: {$eq: {}}}}
      answer: {error: {code: -32602, message: An answer is missing}}

- name: refuses-extra-answer
  about: Gives an error for an answer beside the one that it asked for.
  trips: [mrtr.extra-responses-ignored]
  revisions: *modern
  steps:
    - on: receive
      where: {method: resources/read, params: {inputResponses: {$len: 2}}}
      answer: {error: {code: -32602, message: Unknown answer}}

- name: takes-last-answer
  about: Uses the last answer of a retry, whatever its key.
  trips: [mrtr.extra-responses-ignored]
  revisions: *modern
  steps:
    - {on: receive, at: params/inputResponses, where: {$len: 2}, copy: {user_name: assay-extra}}

- name: takes-number-for-answer
  about: Completes with a stand-in when an answer is not an object.
  trips: [mrtr.responses-validated]
  revisions: *modern
  steps:
    - on: receive
      at: params/inputResponses/user_name
      where: {$type: number}
      set: {.: {action: accept, content: {name: stranger}}}

- name: takes-any-action-for-accept
  about: Takes an action that does not exist for an acceptance.
  trips: [mrtr.responses-validated]
  revisions: *modern
  steps:
    - on: receive
      at: params/inputResponses/*
      where: {action: {$type: string, $not: {$in: [decline, cancel]}}}
      set: {action: accept}

- name: odd-round-trips
  about: Names its input requests oddly, gives them ids, adds state to stateless flows and leaves out empty params.
  revisions: *modern
  steps:
    - on: send
      at: result/inputRequests
      where: {user_name: {$type: object}}
      copy: {"é ~1~0 0": user_name}
      remove: user_name
    - {on: receive, at: params/inputResponses, copy: {user_name: "é ~1~0 0"}}
    - {on: send, at: result/inputRequests/*, set: {jsonrpc: "2.0", id: 1}}
    - {on: send, at: result/inputRequests/*, where: {method: roots/list}, remove: params}
    - {on: send, at: result, where: {resultType: input_required, requestState: {$absent: true}}, set: {requestState: ""}}
    - {on: receive, where: {params: {requestState: ""}}, remove: params/requestState}

- name: takes-an-extra-round
  about: Has the client come back once, with state alone, before it asks for a name.
  revisions: *modern
  steps:
    - on: receive
      where: {params: {name: &name test_input_required_result_elicitation, requestState: {$absent: true}, inputResponses: {$absent: true}}}
      answer: {result: {resultType: input_required, requestState: later}}
    - {on: receive, where: {params: {name: *name, requestState: later}}, remove: params/requestState}

- name: asks-again-when-unsure
  about: Asks again after a malformed or declined answer, and does without input that was not declared.
  revisions: *modern
  steps:
    - {on: receive, at: params/inputResponses, where: {$not: {$type: object}}, remove: .}
    - on: receive
      at: params/inputResponses/*
      where: {$any: [$not: {$type: object}, action: {$type: string, $not: accept}]}
      remove: .
    - on: send
      when: {request: {method: tools/call, params: {name: {$regex: ^test_input_required_result}}}}
      where: {error: {code: -32021}}
      answer: {result: {content: [{type: text, text: Done without it}]}}
