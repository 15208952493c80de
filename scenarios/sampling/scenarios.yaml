# Twice, so that the ids of the server's requests can be compared.
- id: sampling/request
  revisions: ..2025-11-25
  steps:
    - call: {role: samples}
    - call: {role: samples}

- id: sampling/undeclared
  revisions: ..2025-11-25
  connection: own
  capabilities: {}
  steps:
    - call: {role: samples}

# The one request that needs no capability.
- id: sampling/ping-instead
  revisions: ..2025-11-25
  steps:
    - call: {role: pings-client}
