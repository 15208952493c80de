- name: logs
  about: a quick tool that logs at level info
  fixtures:
    - tool: test_tool_with_logging
    - tool: test_logging_tool

- name: logs-on-request
  about: a quick tool that logs at level info when a request asks for logs
  fixtures:
    - tool: test_logging_tool
    - tool: test_tool_with_logging

- name: logs-every-level
  about: a quick tool that logs at each of the eight levels
  fixtures:
    - tool: test_log_levels
