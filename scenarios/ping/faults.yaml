- name: no-ping
  about: Does not know ping.
  trips: [ping.answered]
  revisions: ..2025-11-25
  steps:
    - {on: send, when: {request: {method: ping}}, where: {result: {}}, answer: {error: {code: -32601, message: Method not found}}}

- name: pong
  about: Answers ping with the string "pong".
  trips: [ping.answered]
  revisions: ..2025-11-25
  steps:
    - {on: send, when: {request: {method: ping}}, where: {result: {}}, set: {result: pong}}

- name: ping-with-members
  about: Answers ping with an object that is not empty.
  revisions: ..2025-11-25
  steps:
    - {on: send, when: {request: {method: ping}}, where: {result: {}}, set: {result/status: ok}}
