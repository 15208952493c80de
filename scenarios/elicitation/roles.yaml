- name: elicits
  about: a tool that asks the user to fill in a form
  fixtures:
    - {tool: test_elicitation, arguments: {message: Who are you?}}
