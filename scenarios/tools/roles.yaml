- name: failing
  about: a tool that always fails in its own logic
  fixtures: [tool: test_error_handling]

- name: takes-argument
  about: a harmless tool with a required argument, and a hopeless value for it under `mistyped`
  fixtures:
    - {tool: test_echo, arguments: {text: assay}, mistyped: {text: {assay: [1]}}}
    - {tool: test_sampling, arguments: {prompt: assay}, mistyped: {prompt: {assay: [1]}}}

- name: other-case
  about: a harmless tool that always returns the same, and its name in other letter case as `variant`
  fixtures:
    - {tool: test_simple_text, variant: Test_Simple_TEXT}
