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
