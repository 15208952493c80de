- name: samples
  about: a tool that has the client's model sampled
  fixtures:
    - {tool: test_sampling, arguments: {prompt: Say hello}}

- name: pings-client
  about: a tool that pings the client
  fixtures:
    - tool: test_ping

# `most` is the number of samples at which it stops, from 1 to 7.
- name: samples-with-tools
  about: a tool that offers tools to the client's model
  fixtures:
    - {tool: test_sampling_with_tools, most: 2}
