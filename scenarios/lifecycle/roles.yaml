- name: times-out
  about: a tool that asks for the roots and soon gives up waiting
  fixtures:
    - {tool: test_request_timeout, arguments: {ms: 20}}
