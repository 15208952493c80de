- name: slow
  about: a tool that reports progress, then works for several seconds unless it is cancelled
  fixtures:
    - {tool: test_slow, arguments: {key: "${unique}", ms: 20000}}

- name: slow-fate
  about: a tool that says whether the slow call is running, finished or cancelled
  fixtures:
    - {tool: test_slow_fate, arguments: {key: "${unique}"}}

- name: gives-up-asking
  about: a tool that sends the client a request, and cancels it when no answer comes
  fixtures:
    - {tool: test_request_timeout, arguments: {ms: 10}}
