- name: progress-under-request-id
  about: Reports progress under the request's id when the client gave no token.
  trips: [progress.token-from-request]
  steps:
    - on: receive
      where: {method: tools/call, params: {name: test_tool_with_progress, $not: {_meta: {progressToken: {$absent: false}}}}}
      set: {params/_meta/progressToken: "made-up-${message.id}"}

- name: progress-token-as-string
  about: Turns an integer token into a string.
  trips: [progress.token-from-request]
  steps:
    - {on: send, where: {method: notifications/progress, params: {progressToken: 731}}, replace: {params/progressToken: ["^", ""]}}

- name: progress-token-as-integer
  about: Turns a token made of digits into an integer.
  trips: [progress.token-from-request]
  steps:
    - {on: send, where: {method: notifications/progress, params: {progressToken: "732"}}, set: {params/progressToken: 732}}

- name: progress-replaces-falsy-token
  about: Takes the tokens 0 and "" for missing, and uses one of its own.
  trips: [progress.token-from-request]
  steps:
    - on: send
      where: {method: notifications/progress, params: {progressToken: {$in: [0, ""]}}}
      set: {params/progressToken: default}

- name: progress-repeats-value
  about: Reports the same progress twice.
  trips: [progress.increases]
  steps:
    - {on: send, where: {method: notifications/progress, params: {progress: 100}}, set: {params/progress: 50}}

- name: progress-falls-without-total
  about: Counts down when it knows no total.
  trips: [progress.increases]
  steps:
    - {on: send, where: {method: notifications/progress, params: {progress: 1.5}}, set: {params/progress: 0.25}}

- name: progress-after-response
  about: Sends a last report after the result.
  trips: [progress.stops-after-completion]
  also: [http.stream-ends-after-response]
  steps:
    - on: send
      when: {request: {params: {_meta: {progressToken: a-token}}}}
      where: {result: {}}
      after: [message: {method: notifications/progress, params: {progressToken: a-token, progress: 101}}]

- name: one-token-on-all-own-requests
  about: Puts the same progress token on each request that it sends.
  trips: [progress.own-token-unique]
  revisions: ..2025-11-25
  steps:
    - {on: send, where: {method: sampling/createMessage}, set: {params/_meta/progressToken: progress}}

- name: fractional-own-token
  about: Puts a fraction on its requests as their progress token.
  trips: [progress.own-token-unique]
  revisions: ..2025-11-25
  steps:
    - {on: send, where: {method: sampling/createMessage}, set: {params/_meta/progressToken: 0.5}}

- name: unusual-progress
  about: Starts below zero, passes a total that changes, and asks for progress under tokens that the client uses too.
  steps:
    - {on: send, where: {method: notifications/progress, params: {progress: 0}}, set: {params/progress: -2.5}}
    - {on: send, where: {method: notifications/progress, params: {progress: 50}}, set: {params/total: 10}}
    - {on: send, where: {method: sampling/createMessage}, set: {params/_meta/progressToken: "${message.id}"}, add: {params/_meta/progressToken: 730}}

- name: no-progress-and-no-logs
  about: Declares logging, but never logs and never reports progress.
  steps:
    - {on: send, where: {method: {$in: [notifications/progress, notifications/message]}}, drop: true}
