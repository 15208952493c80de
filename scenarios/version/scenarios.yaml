- id: version/impossible-handshake
  connection: bare
  once: always
  capabilities: {}
  steps:
    - call: {method: initialize, params: {protocolVersion: "2999-01-01"}}
      expect:
        rule: version.counter-offer
        when: {outcome: result}
        otherwise: the server refuses a version that it does not know
        result: {protocolVersion: {$not: "2999-01-01"}}
        says: a version that the server supports

- id: version/impossible-request
  each:
    - {method: "${probe}", version: "1999-01-01"}
    - {method: "${list}", version: "2999-01-01"}
  steps:
    - call:
        method: "${item.method}"
        params: {_meta: {io.modelcontextprotocol/protocolVersion: "${item.version}"}}
      flawed: true
      expect:
        rule: version.unsupported-error
        error: {code: -32022}
        says: error -32022
