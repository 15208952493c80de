- name: failing-prompt
  about: a prompt that fails inside the server, as does completing its argument
  fixtures:
    - {prompt: test_internal_error_prompt, argument: topic}
