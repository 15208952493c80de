# These only make traffic. The verdicts are an observer's.

- id: progress/kinds-of-token
  each: [a-token, 731, "732", 0, ""]
  steps:
    - call: {role: reports-progress, params: {_meta: {progressToken: "${item}"}}}

- id: progress/no-token
  steps:
    - call: {role: reports-progress}

- id: progress/no-total
  steps:
    - call: {role: reports-progress-without-total, params: {_meta: {progressToken: "${unique}"}}}

- id: progress/two-open-requests-of-the-server
  revisions: ..2025-11-25
  connection: exclusive
  answers: ignore
  steps:
    - &ask
      call: {role: samples}
      all_streams: true
      until: {$any: [requests: {$len: {$min: 1}}, outcome: {$not: silent}]}
    - *ask
