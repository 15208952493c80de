- name: accepts-altered-state
  about: Acts on whatever state comes back as if it were the state that it issued.
  trips: [mrtr.state-tamper-rejected]
  revisions: 2026-07-28..
  steps:
    - on: send
      when: {request: &call {params: {name: test_input_required_result_tampered_state}}}
      set: {/shared/state: "${message.result.requestState}"}
    - on: receive
      when: {request: *call, message: {params: {requestState: {$type: string}}}}
      set: {params/requestState: "${shared.state}"}

- name: replica
  about: Signs its state with a fixed key, so that several instances can finish each other's round trips.
  server:
    state_key: a key for tests
    # Instances share no store in which to mark state as used.
    without: [test_input_required_result_single_use]
