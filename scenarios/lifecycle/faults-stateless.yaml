- name: needs-discovery-first
  about: Refuses to list anything until it has served server/discover.
  trips: [lifecycle.no-handshake-needed]
  revisions: 2026-07-28..
  transports: [stdio]
  server: {fixtures: false}
  steps:
    - {on: send, where: {result: {supportedVersions: {$type: array}}}, set: {/memory/discovered: true}}
    - on: receive
      when: {memory: {discovered: {$absent: true}}}
      where: {method: {$regex: /list$}}
      answer: {error: {code: -32600, message: Not initialized}}

- name: pins-first-version
  about: Checks the version only until it has served a request, and assumes that one from then on.
  trips: [lifecycle.no-context-carryover]
  revisions: 2026-07-28..
  transports: [stdio]
  steps:
    - on: send
      when: {memory: {version: {$absent: true}}}
      where: {result: {}}
      copy: {/memory/version: /request/params/_meta/io.modelcontextprotocol~1protocolVersion}
    - {on: receive, at: params/_meta, copy: {io.modelcontextprotocol~1protocolVersion: /memory/version}}

- name: remembers-capabilities
  about: Falls back on the capabilities of an earlier request when one states none.
  trips: [lifecycle.no-context-carryover]
  revisions: 2026-07-28..
  transports: [stdio]
  steps:
    - on: send
      where: {result: {}}
      copy: {/memory/capabilities: /request/params/_meta/io.modelcontextprotocol~1clientCapabilities}
    - on: receive
      at: params/_meta
      where: {io.modelcontextprotocol/clientCapabilities: {$absent: true}}
      copy: {io.modelcontextprotocol~1clientCapabilities: /memory/capabilities}

- name: one-conversation-at-a-time
  about: Refuses a request that waits behind one from another client.
  trips: [lifecycle.interleaved-requests]
  revisions: 2026-07-28..
  transports: [stdio]
  steps:
    - on: receive
      when: {line: {behind: {$min: 1}}}
      where: {params: {_meta: {io.modelcontextprotocol/clientInfo: {name: {$type: string, $not: "${memory.client}"}}}}}
      answer: {error: {code: -32603, message: Busy with another client}}
    - {on: receive, copy: {/memory/client: params/_meta/io.modelcontextprotocol~1clientInfo/name}}

- name: cursors-die-with-connection
  about: Refuses a cursor for its prompts on a TCP connection that has carried no request yet.
  trips: [lifecycle.no-connection-affinity]
  revisions: 2026-07-28..
  transports: [http]
  steps:
    - on: receive
      when: {memory: {used: {$absent: true}}}
      where: {method: prompts/list, params: {cursor: {$type: string}}}
      answer: {error: {code: -32602, message: Unknown cursor}}
    - {on: receive, set: {/memory/used: true}}
