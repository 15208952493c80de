- id: roots/request
  revisions: ..2025-11-25
  steps:
    - call: {role: lists-roots}

- id: roots/undeclared
  revisions: ..2025-11-25
  connection: own
  capabilities: {}
  steps:
    - call: {role: lists-roots}
