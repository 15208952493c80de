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

- rule: jsonrpc.notification-no-id
  any_era: true
  when: {message.method: {$regex: ^notifications/}, message.result: {$absent: true}, message.error: {$absent: true}}
  expect: {id: {$absent: true}}
  says: a notification without an id

- rule: jsonrpc.request-id-type
  kind: request
  when: {message.method: {$not: {$regex: ^notifications/}}}
  expect: &request-id {id: {$type: [string, integer]}}

- rule: jsonrpc.request-id-type
  kind: notification
  method: [ping, roots/list, sampling/createMessage, elicitation/create]
  expect: *request-id

- rule: jsonrpc.no-server-requests
  expect: {$any: [id: {$absent: true}, method: {$absent: true}, method: {$regex: ^notifications/}, result: {}, error: {}]}
  says: only responses and notifications

- rule: jsonrpc.result-type-present
  at: /result
  when: {value: {$type: object}}
  expect: {resultType: {$type: string}}

# A type that is not ours to know may belong to an extension that is not either.
- rule: jsonrpc.result-type-known
  at: /result/resultType
  when:
    value: {$type: string}
    capabilities.extensions: {$any: [$absent: true, $keys: {$in: [io.modelcontextprotocol/tasks, io.modelcontextprotocol/ui]}]}
  expect:
    $any:
      - $in: [complete, input_required]
      - $all: [task, $where: {capabilities.extensions: &tasks {io.modelcontextprotocol/tasks: {}}}]
      - $all: [task, $where: {client.extensions: *tasks}]
  says: '"complete" or "input_required", since no advertised extension defines another'
