- name: needs-capability
  about: a tool that cannot work without a client capability
  fixtures:
    - {tool: test_missing_capability, capability: sampling}
