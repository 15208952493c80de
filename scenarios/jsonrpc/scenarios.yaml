# The observers compare the id of each response with that of its request.
- id: jsonrpc/ids
  each: [0, -1, 9007199254740991, "", "7", "a-1", "é✓😀"]
  steps:
    - call: {method: "${probe}", id: "${item}"}

- id: jsonrpc/unknown-method
  steps:
    - call: "${absent}/method"
      expect:
        rule: jsonrpc.method-not-found
        error: {code: -32601}
        says: error -32601

- id: jsonrpc/broken-json
  connection: exclusive
  steps:
    - send: {text: '{"jsonrpc": "2.0", "method": '}
      expect:
        rule: jsonrpc.parse-error
        $any:
          - {outcome: error, error: {code: -32700}}
          - {outcome: refused, status: {$min: 400, $max: 499}}
          # No header can match a body that cannot be read.
          - {status: 400, error: {code: -32020}}
        says: error -32700
