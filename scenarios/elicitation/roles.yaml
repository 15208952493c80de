# `accepted` is text that the result holds only if the user accepted.
- name: elicits
  about: a tool that asks the user to fill in a form
  fixtures:
    - {tool: test_elicitation, arguments: {message: "Who are you?"}, accepted: action=accept}

- name: elicits-defaults
  about: a tool that shows a form whose fields have defaults
  fixtures: [tool: test_elicitation_sep1034_defaults]

- name: elicits-choices
  about: a tool that shows a form with enumerations
  fixtures: [tool: test_elicitation_sep1330_enums]

- name: confirms
  about: a tool that goes ahead only if the user confirms in a round trip
  fixtures:
    - {tool: test_input_required_result_bound_state, arguments: {subject: one}, accepted: state-ok}

- name: elicits-url
  about: a tool that sends the user to a web page
  fixtures: [tool: test_url_elicitation]

- name: needs-url
  about: a tool that is turned down until the user has visited a web page
  fixtures: [tool: test_url_elicitation_required]
