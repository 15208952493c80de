- name: undeclared-completions
  about: Suggests completions without declaring them.
  trips: [completion.capability-declared]
  steps:
    - &undeclare {on: send, remove: result/capabilities/completions}

- name: undeclared-template-completions
  about: Suggests completions for templates only, once something is typed, without declaring them.
  trips: [completion.capability-declared]
  steps:
    - *undeclare
    - on: receive
      where: {method: completion/complete, params: {ref: {type: ref/resource}, argument: {value: {$len: {$min: 1}}}}}
      answer: {result: {completion: {values: [archive]}}}
    - &nothing {on: receive, where: {method: completion/complete}, answer: {result: {completion: {values: []}}}}

- name: empty-undeclared-completions
  about: Answers with no suggestions, although it does not declare completions.
  trips: [completion.unsupported-method-not-found]
  revisions: 2025-03-26..
  steps: [*undeclare, *nothing]

- name: unsupported-completion-throws
  about: Lists nothing, and reports a request for completions as an internal error.
  trips: [completion.unsupported-method-not-found]
  server: {fixtures: false, filler: 0}
  steps:
    - *undeclare
    - {on: receive, where: {method: completion/complete}, answer: {error: {code: -32603, message: Not implemented}}}

- name: no-completion-handler
  about: Declares completions, but has no handler for them.
  trips: [completion.answered]
  steps:
    - on: receive
      where: {method: completion/complete}
      answer: &unknown-method {error: {code: -32601, message: Method not found}}

- name: too-many-completions
  about: Returns 101 values for the variable of a template.
  trips: [completion.max-100-values]
  steps:
    - on: send
      when: {request: {params: {ref: {type: ref/resource}}}}
      at: result/completion
      where: {hasMore: true}
      add: {values: ["101"]}

- name: completion-total-zero
  about: Always gives a total of 0.
  trips: [completion.total-covers-values]
  steps:
    - {on: send, at: result/completion, set: {total: 0}}

- name: never-has-more
  about: Denies that there are more values when it has cut them short.
  trips: [completion.has-more-consistent]
  steps:
    - {on: send, at: result/completion, set: {hasMore: false}}

- name: always-has-more
  about: Claims more values when it has given them all.
  trips: [completion.has-more-consistent]
  steps:
    - {on: send, at: result/completion, set: {hasMore: true}}

- name: completes-unknown-prompt
  about: Answers for a prompt that it does not have with no suggestions.
  trips: [completion.unknown-prompt]
  steps:
    - <<: *nothing
      where: {method: completion/complete, params: {ref: {name: {$regex: absent}}}}

- name: missing-completion-argument-throws
  about: Reports a completion request without its argument as an internal error.
  trips: [completion.missing-params]
  steps:
    - on: receive
      where: {method: completion/complete, params: {ref: {}, argument: {$absent: true}}}
      answer: {error: {code: -32603, message: Cannot read properties of undefined}}

- name: completion-failure-code-zero
  about: Gives the code 0 to an exception in a completion handler.
  trips: [completion.internal-error-code]
  steps:
    - on: send
      when: {request: {method: completion/complete}}
      where: {error: {code: -32603}}
      set: {error/code: 0}

- name: any-reference-is-a-prompt
  about: Takes every reference that is not to a resource for one to a prompt.
  trips: [completion.inputs-validated]
  steps:
    - on: receive
      where: {method: completion/complete, params: {ref: {type: {$not: ref/resource}}}}
      set: {params/ref/type: ref/prompt}

- name: odd-completions
  about: Completes only prompts, gives hasMore without a total, and answers malformed references with no suggestions.
  steps:
    - {on: receive, where: {method: completion/complete, params: {ref: {type: ref/resource}}}, answer: *unknown-method}
    - {<<: *nothing, where: {method: completion/complete, params: {ref: {type: {$regex: absent}}}}}
    - {on: send, at: result/completion, remove: total, set: {hasMore: true}}
