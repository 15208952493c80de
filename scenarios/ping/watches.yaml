- rule: ping.answered
  kind: response
  method: ping
  at: /result
  when: {message.error: {$absent: true}}
  expect: {$type: object}
