- name: no-discover
  about: Serves modern requests, but does not know server/discover.
  trips: [discover.implemented]
  revisions: 2026-07-28..
  steps:
    - on: send
      when: {request: {method: server/discover}, message: {result: {}}}
      answer: {error: {code: -32601, message: Method not found}}
