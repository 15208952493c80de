- id: elicitation/request
  revisions: 2025-06-18..2025-11-25
  steps:
    - call: {role: elicits}

- id: elicitation/undeclared
  revisions: 2025-06-18..2025-11-25
  connection: own
  capabilities: {}
  steps:
    - call: {role: elicits}
