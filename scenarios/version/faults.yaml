- name: echoes-any-version
  about: Agrees to whatever version an initialize names.
  trips: [version.counter-offer]
  revisions: ..2025-11-25
  steps:
    - on: send
      where: {result: {protocolVersion: {$type: string}}}
      set: {result/protocolVersion: "${request.params.protocolVersion}"}

- name: unsupported-version-as-invalid-request
  about: Refuses an unknown version in _meta with -32600.
  trips: [version.unsupported-error]
  revisions: 2026-07-28..
  steps:
    - {on: send, where: {error: {code: -32022}}, set: {error/code: -32600}, remove: error/data}

- name: modern-only
  about: Speaks no revision that has a handshake.
  server: {revisions: 2026-07-28..}

- name: handshake-only
  about: Speaks only the revisions that have a handshake.
  server: {revisions: ..2025-11-25}

- name: ignores-discover
  about: Speaks only the revisions that have a handshake, and stays silent when sent server/discover.
  with: [handshake-only]
  transports: [stdio, sse]
  steps:
    - {on: receive, where: {method: server/discover}, drop: true}

- name: exits-on-discover
  about: Speaks only the revisions that have a handshake, and exits when sent server/discover.
  with: [handshake-only]
  transports: [stdio]
  steps:
    - {on: receive, where: {method: server/discover}, exit: 0}

- name: one-revision
  about: Speaks 2025-06-18 alone, and offers it for every other version.
  server: {revisions: 2025-06-18}

- name: offers-what-it-declines
  about: Offers 2025-11-25 for versions that it does not know, yet answers 2025-11-25 itself with 2025-06-18.
  trips: [version.echo-supported]
  revisions: ..2025-06-18
  server: {revisions: ..2025-06-18}
  steps:
    - {on: send, when: {request: {params: {protocolVersion: {$min: "2026"}}}}, set: {result/protocolVersion: "2025-11-25"}}

- name: offers-oldest-version
  about: Falls back on 2024-11-05 for a version that it does not know.
  trips: [version.counter-offer-latest]
  steps:
    - {on: receive, where: {params: {protocolVersion: {$min: "2026"}}}, set: {params/protocolVersion: "2024-11-05"}}

- name: refuses-newer-versions
  about: Speaks up to 2025-03-26, and refuses an initialize for any later version with -32602.
  trips: [version.counter-offer-latest]
  revisions: ..2025-03-26
  server: {revisions: ..2025-03-26}
  steps:
    - on: receive
      where: {params: {protocolVersion: {$min: "2025-04"}}}
      answer: {error: {code: -32602, message: Unsupported protocol version}}

- name: past-version-as-plain-400
  about: Refuses a version that sorts before its own with a plain 400, and only later ones with -32022.
  trips: [version.unsupported-error]
  revisions: 2026-07-28..
  transports: [http]
  steps:
    - on: respond
      when: {message: {error: {code: -32022, data: {requested: {$max: "2026"}}}}}
      set: {/headers/content-type: text/plain, /body: Unsupported protocol version}

- name: discover-takes-any-version
  about: Checks the version of every request but server/discover.
  trips: [version.unsupported-error]
  revisions: 2026-07-28..
  transports: [stdio]
  steps:
    - on: receive
      where: {method: server/discover, params: {_meta: {io.modelcontextprotocol/protocolVersion: {$type: string}}}}
      set: {params/_meta/io.modelcontextprotocol~1protocolVersion: "2026-07-28"}

- name: version-error-without-requested
  about: Does not say in -32022 which version it refuses.
  trips: [version.unsupported-error-data]
  revisions: 2026-07-28..
  steps:
    - {on: send, where: {error: {code: -32022}}, remove: error/data/requested}

- name: version-error-lists-nothing
  about: Gives an empty list of supported versions in -32022.
  trips: [version.unsupported-error-data]
  revisions: 2026-07-28..
  steps:
    - {on: send, where: {error: {code: -32022}}, set: {error/data/supported: []}}

- name: initialize-just-unknown
  about: Has no handshake, and refuses initialize without naming a version.
  trips: [version.initialize-names-versions]
  with: [modern-only]
  steps:
    - {on: receive, where: {method: initialize}, answer: {error: {code: -32601, message: Method not found}}}

- name: lists-handshake-it-lacks
  about: Has no handshake, yet lists 2025-11-25 among its versions.
  trips: [version.dual-era-initialize]
  with: [modern-only]
  transports: [stdio]
  steps:
    - {on: send, where: {result: {supportedVersions: {$type: array}}}, add: {result/supportedVersions: ["2025-11-25"]}}

- name: extension-without-prefix
  about: Advertises an extension under a bare name.
  trips: [version.extension-id-format]
  revisions: 2026-07-28..
  steps:
    - {on: send, where: {result: {supportedVersions: {$type: array}}}, set: {result/capabilities/extensions: {search: {}}}}

- name: tasks-for-everyone
  about: Answers a tool call with a task, although the request did not declare that extension.
  trips: [version.extension-fallback, tasks-ext.only-for-declaring-request]
  revisions: 2026-07-28..
  with: [with-tasks]
  steps:
    - on: receive
      where: {params: {name: test_task}}
      set: {params/_meta/io.modelcontextprotocol~1clientCapabilities/extensions: {io.modelcontextprotocol/tasks: {}}}

- name: odd-version-lists
  about: Lists its handshake revisions in -32022 too, leaves them out of server/discover, and has extensions of its own.
  revisions: 2026-07-28..
  steps:
    - on: send
      where: {error: {code: -32022}}
      set: {error/data/supported: ["2026-07-28", "2024-11-05"], error/data/hint: Try another}
    - on: send
      where: {result: {supportedVersions: {$type: array}}}
      set: {result/supportedVersions: ["2026-07-28"], result/capabilities/extensions: {x/1: {}, Org.Example-2/a_b.c: {depth: 0.5}}}

- name: names-version-in-words
  about: Has no handshake, and names its version only in the message with which it refuses initialize.
  with: [modern-only]
  steps:
    - {on: receive, where: {method: initialize}, answer: {error: {code: -32601, message: This server speaks 2026-07-28 only}}}
