- name: reports-progress
  about: a quick tool that reports progress when it is given a token
  fixtures:
    - tool: test_tool_with_progress

- name: reports-progress-without-total
  about: a quick tool that reports progress with no total
  fixtures:
    - tool: test_progress_without_total
