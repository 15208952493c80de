- name: accepts-altered-state
  about: Acts on whatever state comes back as if it were the state that it issued.
  trips: [mrtr.state-tamper-rejected]
  also: [mrtr.state-bound-to-request]
  revisions: &modern 2026-07-28..
  steps:
    - &remember
      on: send
      when: {request: &protected {params: {name: test_input_required_result_tampered_state}}}
      set: {/shared/state: "${message.result.requestState}"}
    - on: receive
      when: {request: *protected}
      at: params/requestState
      set: &issued {.: "${shared.state}"}

- name: never-checks-signature
  about: Reads the content of its state, but pays no heed to the signature after it.
  trips: [mrtr.state-tamper-rejected]
  also: [mrtr.state-bound-to-request]
  revisions: *modern
  steps:
    - on: send
      when: {request: *protected}
      set: {/shared/content: "${message.result.requestState}"}
      replace: {/shared/content: ['\..*', ""]}
      copy: {"/shared/signed/${shared.content}": /message/result/requestState}
    - on: receive
      when: {request: *protected}
      set: {/shared/content: "${message.params.requestState}"}
      replace: {/shared/content: ['\..*', ""]}
      copy: {params/requestState: "/shared/signed/${shared.content}"}

- name: acts-on-state-never-issued
  about: Checks state that has a signature, but acts on any that has none.
  trips: [mrtr.state-tamper-rejected]
  revisions: *modern
  steps:
    - *remember
    - {on: receive, when: {request: *protected}, at: params/requestState, where: {$not: {$contains: .}}, set: *issued}

- name: state-serves-any-tool
  about: Takes the state of a resource for that of a tool.
  trips: [mrtr.state-bound-to-request]
  revisions: *modern
  steps:
    - *remember
    - {on: send, when: {request: {method: resources/read}}, add: {/shared/others: ["${message.result.requestState}"]}}
    - {on: receive, when: {request: *protected}, at: params/requestState, where: {$in: "${shared.others}"}, set: *issued}

- name: state-serves-any-arguments
  about: Binds its state to the tool, but not to the arguments.
  trips: [mrtr.state-bound-to-request]
  revisions: *modern
  steps:
    - {on: receive, where: {params: {name: test_input_required_result_bound_state}}, set: {params/arguments/subject: any}}

- name: state-never-expires
  about: Takes state long after its time.
  trips: [mrtr.state-expires]
  revisions: *modern
  steps:
    - {on: receive, at: params/arguments/lifetime_ms, set: {.: 600000}}

- name: state-can-be-replayed
  about: Relies on the signature alone for state that may be used once.
  trips: [mrtr.single-use-enforced]
  revisions: *modern
  server:
    without: [&once test_input_required_result_single_use]
    tools:
      - name: *once
        description: Gives a new receipt each time that its state comes back
        revisions: *modern
        state: {}
        steps: [ask: {}]
        text: "state-ok: receipt=${unique}"

- name: dies-of-invented-state
  about: Exits when a prompt comes with state that it cannot decode.
  trips: [mrtr.state-untrusted]
  revisions: *modern
  transports: [stdio]
  steps:
    - {on: receive, where: {method: prompts/get, params: {requestState: {$contains: " "}}}, drop: true, exit: 1}

- name: hangs-on-empty-state
  about: Never answers a read whose state is empty.
  trips: [mrtr.state-untrusted]
  revisions: *modern
  steps:
    - {on: receive, where: {method: resources/read, params: {requestState: ""}}, drop: true}

- name: refuses-state-gently
  about: Refuses bad state with a fresh start, with isError, in plain words, or with the first outcome again.
  revisions: *modern
  steps:
    - on: send
      when: {request: *protected}
      where: &refusal {error: {code: -32602}}
      answer: {result: {resultType: input_required, requestState: afresh}}
    - on: send
      when: {request: {params: {name: test_input_required_result_bound_state, requestState: {$type: string}}}}
      where: *refusal
      answer: {result: {isError: true, content: [{type: text, text: "No"}]}}
    - on: send
      when: {request: {params: {name: test_input_required_result_short_lived, requestState: {$type: string}}}}
      where: *refusal
      answer: {result: {content: [{type: text, text: That has expired}]}}
    - on: send
      when: {request: &single {params: {name: *once, requestState: {$type: string}}}}
      set: {/shared/outcome: "${message.result}"}
    - {on: send, when: {request: *single}, where: *refusal, answer: {result: "${shared.outcome}"}}

- name: replica
  about: Signs its state with a fixed key, so that several instances can finish each other's round trips.
  server:
    state_key: a key for tests
    # Instances share no store in which to mark state as used.
    without: [*once]
