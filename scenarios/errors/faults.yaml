- name: stack-trace-as-message
  about: Puts a stack trace in the message of its error for an unknown method.
  trips: [errors.message-concise]
  steps:
    - on: send
      where: {error: {code: -32601}}
      set: {error/message: "KeyError: no handler\n  at dispatch (router.js:41)\n  at serve (server.js:12)"}

- name: reserved-code-for-failures
  about: Reports a resource that fails with -32500.
  trips: [errors.jsonrpc-reserved-range]
  also: [resources.internal-error-code]
  steps:
    - {on: send, when: &failing {request: {params: {uri: "test://internal-error"}}}, set: {error/code: -32500}}

- name: own-code-in-mcp-range
  about: Reports a resource that fails with -32050.
  trips: [errors.mcp-range-undefined]
  also: [resources.internal-error-code]
  revisions: 2026-07-28..
  steps:
    - {on: send, when: *failing, set: {error/code: -32050}}

- name: retired-not-found-code
  about: Still reports a missing resource with -32002.
  trips: [errors.retired-codes]
  revisions: 2026-07-28..
  steps:
    - {on: send, where: {error: {message: Resource not found}}, set: {error/code: -32002}}

- name: header-code-for-failures
  about: Reports a resource that fails with -32020, the code for a header fault.
  trips: [errors.mcp-code-meaning]
  also: [resources.internal-error-code]
  revisions: 2026-07-28..
  transports: [stdio, http]
  steps:
    - {on: send, when: *failing, set: {error/code: -32020, /status: 400}}

- name: misses-declared-capability
  about: Refuses a tool with -32021 for a capability that the request does declare.
  trips: [errors.mcp-code-meaning]
  revisions: 2026-07-28..
  steps:
    - on: receive
      where: {params: {name: test_missing_capability}}
      answer: {error: {code: -32021, message: Sampling is needed, data: {requiredCapabilities: {sampling: {}}}}}

- name: version-error-for-everything
  about: Refuses every modern request with -32022, naming as supported the very version that it refuses.
  trips: [errors.mcp-code-meaning, discover.implemented]
  revisions: 2026-07-28..
  transports: [stdio]
  steps:
    - on: receive
      where: {id: {$absent: false}, jsonrpc: "2.0", params: {_meta: {io.modelcontextprotocol/protocolVersion: "2026-07-28"}}}
      when: {request: {method: {$regex: '^(server/discover|.*/list)$'}}}
      answer: {error: {code: -32022, message: Unsupported, data: {supported: ["2026-07-28"], requested: "2026-07-28"}}}

- name: unadvertised-list-as-internal
  about: Offers tools only, and reports prompts/list as an internal error.
  trips: [errors.unadvertised-method]
  revisions: 2026-07-28..
  server: {fixtures: false, capabilities: {tools: {}}}
  steps:
    - {on: receive, where: {method: prompts/list}, answer: {error: {code: -32603, message: No prompt registry}}}
