- name: asks-name
  about: a tool that asks for a form in a round trip, and repeats the answer
  fixtures: [tool: test_input_required_result_elicitation]

- name: asks-sample
  about: a tool that asks for a sample in a round trip, and repeats it
  fixtures: [tool: test_input_required_result_sampling]

- name: asks-roots
  about: a tool that asks for the roots in a round trip
  fixtures: [tool: test_input_required_result_list_roots]

- name: asks-several
  about: a tool that asks for a form, a sample and the roots at once
  fixtures: [tool: test_input_required_result_multiple_inputs]

- name: asks-in-turn
  about: a tool that asks for one form and then for another
  fixtures: [tool: test_input_required_result_multi_round]

- name: asks-what-is-declared
  about: a tool that asks for whatever input the request declares
  fixtures: [tool: test_input_required_result_capabilities]

- name: reports-then-asks
  about: a tool that reports progress, and then asks for a form in a round trip
  fixtures: [tool: test_streaming_elicitation]

- name: asking-prompt
  about: a prompt that asks for a form in a round trip, and repeats the answer
  fixtures: [prompt: test_input_required_result_prompt]

- name: asking-resource
  about: a resource that asks for a form in a round trip, and repeats the answer
  fixtures: [resource: "test://input-required"]

- name: keeps-state
  about: a tool that asks for input and issues a requestState
  fixtures: [tool: test_input_required_result_request_state]

- name: state-only
  about: a tool that returns a requestState and asks for nothing
  fixtures: [tool: test_input_required_result_state_only]

- name: protected-state
  about: a tool that asks for input and protects its requestState
  fixtures: [tool: test_input_required_result_tampered_state]

# `other` holds arguments for which its state must be refused.
- name: bound-state
  about: a tool whose requestState holds only for the arguments that it was issued for
  fixtures:
    - {tool: test_input_required_result_bound_state, arguments: {subject: one}, other: {subject: another}}

- name: single-use-state
  about: a tool whose requestState may be used once, and whose result differs with each use
  fixtures: [tool: test_input_required_result_single_use]

# `brief` holds arguments with which its state expires within 50 ms.
- name: short-lived-state
  about: a tool whose requestState can be made to expire at once
  fixtures:
    - tool: test_input_required_result_short_lived
      arguments: {lifetime_ms: 60000}
      brief: {lifetime_ms: 20}
