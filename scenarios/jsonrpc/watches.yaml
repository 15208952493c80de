- rule: jsonrpc.version-field
  any_era: true
  expect: {jsonrpc: "2.0"}

- rule: jsonrpc.result-xor-error
  any_era: true
  kind: response
  when: {message.result: {$absent: false}, message.error: {$not: {$type: object}}}
  expect: {error: {$absent: true}}
  says: no error member beside a result

- rule: jsonrpc.result-xor-error
  any_era: true
  kind: response
  when: {message.error: {$type: object}}
  expect: {result: {$absent: true}}
  says: no result member beside an error

- rule: jsonrpc.result-xor-error
  any_era: true
  kind: response
  when: {message.error: {$absent: true}}
  expect: {result: {$absent: false}}
  says: a result or an error

- rule: jsonrpc.error-shape
  any_era: true
  kind: response
  at: /error
  when: {message.result: {$absent: true}}
  expect: {code: {$type: integer}, message: {$type: string}}
