- name: samples
  about: a tool that has the client's model sampled
  fixtures:
    - {tool: test_sampling, arguments: {prompt: Say hello}}

- name: pings-client
  about: a tool that pings the client
  fixtures:
    - tool: test_ping
