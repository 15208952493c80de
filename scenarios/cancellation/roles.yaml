- name: slow
  about: a tool that reports progress, then works for several seconds unless it is cancelled
  fixtures:
    - {tool: test_slow, arguments: {key: "${unique}", ms: 20000}}

- name: slow-fate
  about: a tool whose text is the state of the slow call, one of unknown, running, finished and cancelled
  fixtures:
    - {tool: test_slow_fate, arguments: {key: "${unique}"}}

- name: gives-up-asking
  about: a tool that sends the client a request, and cancels it when no answer comes
  fixtures:
    - {tool: test_request_timeout, arguments: {ms: 10}}
