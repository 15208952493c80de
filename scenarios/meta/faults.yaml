- name: underscore-in-meta-prefix
  about: Gives one tool a _meta key with an underscore in its prefix.
  trips: [meta.key-prefix-format]
  steps:
    - {on: send, at: result/tools/*, where: {name: test_filler_4}, set: {_meta: {com.my_company/owner: search}}}

- name: private-meta-key
  about: Gives its resource contents a _meta key that starts with an underscore.
  trips: [meta.key-name-format]
  steps:
    - {on: send, at: result/contents/*, set: {_meta: {_internal: true}}}

- name: two-slashes-in-meta-key
  about: Gives its prompt lists a _meta key with two slashes.
  trips: [meta.key-name-format]
  steps:
    - {on: send, where: &prompts {result: {prompts: {$type: array}}}, set: {result/_meta/com.example~1ui~1theme: dark}}

- name: forward-meta-prefix
  about: Writes its domain forwards in a _meta key.
  trips: [meta.prefix-reverse-dns]
  steps:
    - {on: send, where: *prompts, set: {result/_meta/example.com~1region: eu}}

- name: invents-reserved-meta-key
  about: Invents a _meta key under a prefix that is reserved for MCP.
  trips: [meta.reserved-prefix, meta.reserved-prefix-2025-06]
  steps:
    - {on: send, where: *prompts, set: {result/_meta/dev.mcp.tools~1region: eu}}

- name: default-capabilities
  about: Serves a request that states no client capabilities.
  trips: [meta.required-fields]
  revisions: 2026-07-28..
  steps:
    - on: receive
      at: params/_meta
      where: {io.modelcontextprotocol/protocolVersion: {$type: string}, io.modelcontextprotocol/clientCapabilities: {$absent: true}}
      set: {io.modelcontextprotocol~1clientCapabilities: {}}

- name: default-version
  about: Has no handshake, and serves a request that states its capabilities but no version.
  trips: [meta.required-fields]
  with: [modern-only]
  transports: [stdio]
  steps:
    - on: receive
      at: params/_meta
      where: {io.modelcontextprotocol/protocolVersion: {$absent: true}}
      set: {io.modelcontextprotocol~1protocolVersion: "2026-07-28"}

- name: incomplete-meta-under-200
  about: Refuses a request without client capabilities under HTTP 200.
  trips: [meta.required-fields-400]
  revisions: 2026-07-28..
  transports: [http]
  steps:
    - {on: send, where: {error: {code: -32602, message: {$contains: clientCapabilities}}}, set: {/status: 200}}

- name: requires-client-info
  about: Refuses a request without clientInfo.
  trips: [meta.client-info-neutral]
  revisions: 2026-07-28..
  steps:
    - on: receive
      where:
        id: {$absent: false}
        params: {_meta: {io.modelcontextprotocol/protocolVersion: {$type: string}, io.modelcontextprotocol/clientInfo: {$absent: true}}}
      answer: {error: {code: -32602, message: clientInfo is required}}

- name: prompts-by-client-name
  about: Hides a prompt from clients whose name does not mention assay.
  trips: [meta.client-info-neutral]
  revisions: 2026-07-28..
  steps:
    - on: send
      when: {request: {params: {_meta: {io.modelcontextprotocol/clientInfo: {name: {$not: {$contains: assay}}}}}}}
      remove: result/prompts/0

- name: missing-capability-as-tool-error
  about: Reports a missing client capability as a result with isError.
  trips: [meta.missing-capability-error]
  revisions: 2026-07-28..
  steps:
    - on: send
      when: {request: {params: {name: test_missing_capability}}}
      where: &missing {error: {code: -32021}}
      answer: {result: {isError: true, content: [{type: text, text: Sampling is needed}]}}

- name: required-capabilities-as-array
  about: Lists the missing capabilities as an array of names.
  trips: [meta.missing-capability-error]
  revisions: 2026-07-28..
  steps:
    - {on: send, where: *missing, set: {error/data/requiredCapabilities: [sampling]}}

- name: missing-capability-under-200
  about: Sends -32021 under HTTP 200.
  trips: [meta.missing-capability-400]
  revisions: 2026-07-28..
  transports: [http]
  steps:
    - {on: send, where: *missing, set: {/status: 200}}

- name: anonymous-results
  about: Names itself in the result of server/discover only.
  trips: [meta.server-info]
  revisions: 2026-07-28..
  steps:
    - {on: send, when: {request: {method: {$not: server/discover}}}, remove: result/_meta/io.modelcontextprotocol~1serverInfo}

- name: zero-traceparent
  about: Sends a traceparent whose trace id is all zeros.
  trips: [meta.trace-context-format]
  steps:
    - {on: send, where: *prompts, set: {result/_meta/traceparent: 00-00000000000000000000000000000000-53ce929d0e0e4736-01}}

- name: unencoded-baggage
  about: Sends baggage with a space in a value.
  trips: [meta.trace-context-format]
  steps:
    - {on: send, where: *prompts, set: {result/_meta/baggage: region=North Europe}}

- name: odd-meta-keys
  about: Uses every odd but legal form of _meta key and of trace context, and a _meta in a schema that is none of ours.
  steps:
    - on: send
      at: result/tools/*
      set:
        _meta: {"": 1, "7": 2, a/: 3, A.b-2/0_x.y-z: {_nested key: 4}, com.example.mcp/x: 5, de.example.com/x: 6}
        inputSchema/_meta: {_not a key: true}
    - on: send
      where: *prompts
      set:
        result/_meta/traceparent: 01-7f3c1a9be2d04c58a6b1e0f49d2c8a37-53ce929d0e0e4736-03-more
        result/_meta/tracestate: "a=1, ,t7@vendor=x y"
        result/_meta/baggage: "region = North%20Europe;sampled;p=1, empty="
