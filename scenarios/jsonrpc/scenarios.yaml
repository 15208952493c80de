# The observers compare the id of each response with that of its request, in results and in errors.
- id: jsonrpc/ids
  each: [0, -1, 9007199254740991, "", "7", "a-1", "é✓😀"]
  steps:
    - call: {method: "${probe}", id: "${item}"}

- id: jsonrpc/ids-in-errors
  each: [-9007199254740991, "8"]
  steps:
    - call: {method: "${absent}/method", id: "${item}"}

- id: jsonrpc/unknown-method
  each: ["${absent}/method", "tools/${absent}"]
  applies: {transport: {$not: {$all: [http, $where: {era: modern}]}}}
  otherwise: http.unknown-method-404 takes its place here
  steps:
    - call: "${item}"
      expect:
        rule: jsonrpc.method-not-found
        error: {code: -32601}
        says: error -32601

- id: jsonrpc/unknown-notification
  connection: exclusive
  steps:
    - notify: "notifications/${absent}"
      expect: &no-response
        rule: jsonrpc.notification-no-reply
        $any:
          - responses: []
          - {status: {$min: 400}, outcome: error}
        says: no response to a notification
    # A server may go by the prefix instead of the missing id.
    - notify: "${absent}/notice"
      expect: *no-response

# After each piece of bad input comes a request that shows whether the server still works. It is marked as flawed, so
# that its loss is reported under the rule at hand: a client that breaks the protocol is owed nothing at MUST level.
- id: jsonrpc/broken-json
  connection: exclusive
  steps:
    - &control
      call: "${probe}"
      given: {outcome: result}
    - send: {text: '{"jsonrpc": "2.0", "method": '}
      as: bad
    - &still-parses
      call: "${probe}"
      flawed: true
      expect:
        rule: jsonrpc.parse-error
        outcome: result
        says: that the server goes on serving after input that is not JSON
    - &parse-error
      check: bad
      expect:
        - rule: jsonrpc.parse-error
          $any:
            - {outcome: error, error: {code: -32700}}
            - {outcome: refused, status: {$min: 400, $max: 499}}
            # No header can match a body that cannot be read.
            - {status: 400, error: {code: -32020}, $where: {era: modern}}
          says: error -32700
        - rule: jsonrpc.unreadable-id
          applies: {outcome: error}
          otherwise: the server sends no JSON-RPC error for input that is not JSON
          outcome: error
          id: {$any: [null, $absent: true]}
          says: a null id or none
    # A server that ignores one need not be waited for again.
    - &unless-ignored
      check: bad
      given: {outcome: {$in: [error, refused]}}
      otherwise: the server ignores bad input
    - {send: {text: not JSON at all}, as: bad}
    - *still-parses
    - *parse-error

- id: jsonrpc/invalid-request
  connection: exclusive
  steps:
    - *control
    - {call: {method: "${probe}", patch: {method: 7}}, wait: brief, as: bad}
    - &still-serves
      call: "${probe}"
      flawed: true
      expect:
        rule: jsonrpc.invalid-request
        outcome: result
        says: that the server goes on serving after an invalid request
    - &invalid-request
      check: bad
      expect:
        rule: jsonrpc.invalid-request
        $any:
          - {outcome: error, error: {code: -32600}}
          - {outcome: refused, status: {$min: 400, $max: 499}}
          - {status: 400, error: {code: -32020}, $where: {era: modern}}
        says: error -32600
    - *unless-ignored
    - {call: {method: "${probe}", patch: {jsonrpc: "1.0"}}, wait: brief, as: bad}
    - *still-serves
    - *invalid-request
    - {call: {method: "${probe}", patch: {jsonrpc: null}}, wait: brief, as: bad}
    - *still-serves
    - *invalid-request

- id: jsonrpc/invalid-params
  connection: exclusive
  each:
    - {needs: tools, method: tools/call, params: {name: "${absent}"}, flaw: {name: null}}
    - {needs: prompts, method: prompts/get, params: {name: "${absent}"}, flaw: {name: 7}}
    - {needs: resources, method: resources/read, params: {uri: "assay://${absent}"}, flaw: {uri: null}}
    # No header mirrors this one, so it gets as far as the handler on every transport.
    - {needs: tools, method: tools/call, params: {name: "${absent}"}, flaw: {arguments: 7}}
  needs: "${item.needs}"
  steps:
    - call: {method: "${item.method}", params: "${item.params}"}
      as: control
      given: {$any: [outcome: result, {outcome: error, error: {code: {$not: -32601}}}]}
      otherwise: the server does not seem to know ${item.method}
    - {call: {method: "${item.method}", params: "${item.params}", patch: {params: "${item.flaw}"}}, wait: brief, as: bad}
    - call: "${probe}"
      flawed: true
      as: after
    - check: bad
      expect:
        rule: jsonrpc.invalid-params
        applies: {outcome: {$not: result}}
        when:
          $not:
            $any:
              - outcome: refused
              - {status: {$min: 200}, error: {code: -32020}, $where: {era: modern}}
              # It may have stopped at the name, which it does not know either.
              - {error: {code: {$all: ["${control.error.code}", $not: -32602]}}, $where: {item.flaw.arguments: 7}}
        outcome: error
        error: {code: -32602}
        says: error -32602
    - check: bad
      given: {outcome: error, error: {code: -32602}}
    - check: after
      expect:
        rule: jsonrpc.invalid-params
        outcome: {$in: [result, error]}
        says: that the server goes on serving after invalid params
