- name: protected-state
  about: a tool that asks for input and protects its requestState
  fixtures:
    - tool: test_input_required_result_tampered_state
