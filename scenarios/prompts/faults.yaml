- name: undeclared-prompts
  about: Serves prompts without declaring them.
  trips: [prompts.capability-declared]
  server: {fixtures: false, capabilities: {tools: {}, prompts: {}}}
  steps:
    - {on: send, remove: result/capabilities/prompts}

- name: no-prompt-list
  about: Declares prompts, but has no handler for their list.
  trips: [prompts.list-answered, prompts.list-answered-legacy]
  steps:
    - on: receive
      where: {method: prompts/list}
      answer: &unknown-method {error: {code: -32601, message: Method not found}}

- name: prompts-per-connection
  about: Names a prompt on its last page after the connection.
  trips: [prompts.list-same-across-connections]
  transports: [http]
  steps:
    - on: send
      where: {result: {prompts: {$contains: {name: test_filler_5}}}}
      add: {result/prompts: [{name: "resume_${connection}", arguments: [name: topic]}]}

- name: prompts-unlocked-per-connection
  about: Shows a prompt that a tool added only to the connection that called the tool.
  trips: [prompts.list-no-side-effects]
  transports: [http]
  steps:
    - {on: receive, where: {params: {name: test_change_list}}, set: {/memory/called: true}}
    - on: send
      when: {memory: {called: {$absent: true}}}
      at: result/prompts/*
      where: {name: {$regex: ^test_dynamic_}}
      remove: .

- name: duplicate-prompt-name
  about: Lists two prompts under one name.
  trips: [prompts.name-unique]
  server:
    prompts: [{name: review, description: Of code}, {name: review, description: Of prose}]

- name: no-prompt-get
  about: Lists prompts, but has no handler to get them.
  trips: [prompts.listed-gettable]
  server: {fixtures: false}
  steps:
    - {on: receive, where: {method: prompts/get}, answer: *unknown-method}

- name: last-prompt-unknown
  about: Does not know the last prompt that it lists.
  trips: [prompts.listed-gettable]
  steps:
    - on: receive
      where: {method: prompts/get, params: {name: test_filler_5}}
      answer: {error: {code: -32602, message: Unknown prompt}}

- name: unknown-prompt-throws
  about: Reports an unknown prompt as an internal error.
  trips: [prompts.unknown-name]
  steps:
    - {on: send, where: {error: {message: Unknown prompt}}, set: {error/code: -32603}}

- name: unknown-prompt-empty
  about: Answers an unknown prompt with no messages.
  trips: [prompts.unknown-name]
  steps:
    - on: receive
      where: {method: prompts/get, params: {name: {$regex: absent}}}
      answer: {result: {messages: []}}

- name: checks-first-argument-only
  about: Builds a prompt although its second required argument is missing.
  trips: [prompts.missing-argument]
  steps:
    - on: receive
      where: &lacks-arg2 {method: prompts/get, params: {arguments: {arg1: {$type: string}, arg2: {$absent: true}}}}
      set: {params/arguments/arg2: undefined}

- name: no-arguments-throws
  about: Fails inside when a prompt that needs arguments gets none at all.
  trips: [prompts.missing-argument]
  steps:
    - on: receive
      where: {method: prompts/get, params: {name: test_prompt_with_arguments, arguments: {$absent: true}}}
      answer: {error: {code: -32603, message: Cannot read properties of undefined}}

- name: text-for-prompt-arguments
  about: Builds a prompt from arguments that are a string.
  trips: [prompts.arguments-validated]
  steps:
    - on: receive
      where: &text-arguments {method: prompts/get, params: {arguments: {$type: string}}}
      set: {params/arguments: {arg1: undefined, arg2: undefined}}

- name: prompt-arguments-crash
  about: Exits when the arguments of a prompt are a string.
  trips: [prompts.arguments-validated]
  transports: [stdio]
  steps:
    - {on: receive, where: *text-arguments, drop: true, exit: 1}

- name: prompt-failure-code-zero
  about: Gives the code 0 to an exception in a prompt's handler.
  trips: [prompts.internal-error-code]
  steps:
    - on: send
      when: {request: {method: prompts/get}}
      where: {error: {code: -32603}}
      set: {error/code: 0}

- name: odd-prompts
  about: Has prompts that are empty, refused, named like a tool, or picky about their arguments.
  server:
    fixtures: false
    filler: 0
    tools: [name: review]
    prompts:
      - {name: review, result: {messages: []}}
      - {name: Review, steps: [fail: {code: 403, message: Not for you}]}
      - name: "résumé du jour ${x}"
        arguments: [{name: date, required: true}]
        steps: [fail: {code: -32602, message: That is not a date}]
      - name: either
        arguments: [{name: id}, {name: title, required: false}]
        steps: [fail: {code: -32602, message: Give an id or a title}]

- name: asks-for-missing-argument
  about: Asks the user for a required argument that was left out, or else says that it cannot.
  revisions: 2026-07-28..
  steps:
    - on: receive
      where: *lacks-arg2
      answer:
        error: {code: -32021, message: Cannot ask for arg2, data: {requiredCapabilities: {elicitation: {}}}}

- name: tools-only
  about: Declares only tools, and answers for the other lists with empty ones.
  server: {capabilities: {tools: {}}}
  steps:
    - {on: receive, where: {method: prompts/list}, answer: {result: {prompts: []}}}
    - {on: receive, where: {method: resources/list}, answer: {result: {resources: []}}}
