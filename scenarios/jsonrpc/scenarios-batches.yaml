- id: jsonrpc/batch
  connection: exclusive
  steps:
    - call: "${probe}"
      given: {outcome: result}
    - send: {batch: [call: {method: "${probe}", id: 71}, call: {method: "${probe}", id: 72}]}
      expect:
        - rule: jsonrpc.batch-received
          $any: [responses: {$contains: {id: 71, result: {}}}, responses: {$contains: {id: 72, result: {}}}]
          says: results for the two requests of the batch
        - rule: jsonrpc.batch-each-answered
          when: {responses: &served {$contains: {id: {$in: [71, 72]}, result: {}}}}
          otherwise: the server does not process batches
          responses: {$all: [$contains: {id: 71}, $contains: {id: 72}]}
          says: a response to each of the two requests
    - check: last
      given: {responses: *served}
      otherwise: the server does not process batches
    - send:
        batch:
          - call: {method: "${absent}/method", id: 73}
          - notify: "notifications/${absent}"
          - call: {method: "${probe}", id: 74}
      expect:
        rule: jsonrpc.batch-each-answered
        responses: {$all: [$contains: {id: 73}, $contains: {id: 74}]}
        says: a response to each of the two requests, although one names an unknown method
    - send: {batch: [notify: notifications/roots/list_changed, notify: notifications/roots/list_changed]}
      wait: quiet
      expect:
        rule: jsonrpc.batch-no-empty-array
        when: {status: {$not: {$min: 300}}, alive: {$not: false}}
        arrays: {$not: {$contains: 0}}
        says: no reply to a batch of notifications

- id: jsonrpc/empty-batch
  revisions: 2025-03-26
  connection: exclusive
  steps:
    - call: "${probe}"
      given: {outcome: result}
    - send: {json: []}
      wait: quiet
      expect:
        rule: jsonrpc.batch-empty-single-error
        when: {$any: [arrays: {$len: {$min: 1}}, outcome: {$in: [result, error]}, status: {$min: 400, $max: 499}]}
        arrays: []
        outcome: {$not: result}
        says: one error object
    - call: "${probe}"
      flawed: true
      expect:
        rule: jsonrpc.invalid-request
        outcome: result
        says: that the server goes on serving after an empty batch
