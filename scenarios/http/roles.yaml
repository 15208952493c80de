- name: disconnects
  about: a tool that closes its stream's connection before the result
  fixtures:
    - tool: test_reconnection
