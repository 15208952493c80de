- name: no-discover
  about: Serves modern requests, but does not know server/discover.
  trips: [discover.implemented]
  revisions: 2026-07-28..
  steps:
    - on: send
      when: {request: {method: server/discover}, message: {result: {}}}
      answer: {error: {code: -32601, message: Method not found}}

- name: discover-without-versions
  about: Leaves supportedVersions out of the result of server/discover.
  trips: [discover.implemented]
  revisions: 2026-07-28..
  steps:
    - {on: send, remove: result/supportedVersions}

- name: discover-omits-own-version
  about: Serves 2026-07-28, but lists only its handshake revisions.
  trips: [discover.versions-accurate]
  revisions: 2026-07-28..
  steps:
    - {on: send, where: &discovery {result: {supportedVersions: {$type: array}}}, set: {result/supportedVersions: ["2025-11-25"]}}

- name: discover-lists-refused-version
  about: Lists a later version that it then refuses.
  trips: [discover.versions-accurate]
  revisions: 2026-07-28..
  steps:
    - {on: send, where: *discovery, add: {result/supportedVersions: ["2998-01-01"]}}

- name: server-info-at-top-level
  about: Names itself at the top level of the result of server/discover instead of in _meta.
  trips: [discover.server-info]
  revisions: 2026-07-28..
  steps:
    - {on: send, where: *discovery, copy: {result/serverInfo: result/_meta/io.modelcontextprotocol~1serverInfo}, remove: result/_meta}
