- id: roots.boundaries-respected
  level: SHOULD
  observe: fixture
  rule: A server that uses roots keeps its file operations inside them.
  spec:
    2024-11-05: client/roots#security-considerations
  fix: Resolve each path, and check that it lies inside a root before using it.
  unchecked: Showing it takes a marker file on the server's own disk and a tool that touches files, and we create and touch none.

- id: roots.unavailable-handled
  level: SHOULD
  observe: fixture
  rule: The server handles roots that have become unavailable.
  spec:
    2024-11-05: client/roots#security-considerations
  test: It is given no roots, or a removed directory. Only a crash or a hang counts against it.
  fix: Handle an empty list and a missing directory with an error or a fallback.
  replaces: [jsonrpc.request-answered]

- id: roots.list-changed-tolerated
  level: SHOULD
  revisions: 2024-11-05..2025-11-25
  observe: probe
  rule: The server keeps working after notifications/roots/list_changed.
  spec:
    2024-11-05: client/roots#implementation-guidelines
  test: The notification is sent, and the next request must work. Asking for the roots again is optional.
  fix: Handle the notification, or drop it if you do not use roots.
  replaces: [jsonrpc.request-answered]

- id: roots.refreshed-after-change
  level: SHOULD
  revisions: 2024-11-05..2025-11-25
  observe: fixture
  rule: A server that uses roots requests them again after notifications/roots/list_changed.
  spec:
    2024-11-05: https://github.com/modelcontextprotocol/modelcontextprotocol/blob/main/schema/2024-11-05/schema.ts
    2025-03-26: https://github.com/modelcontextprotocol/modelcontextprotocol/blob/main/schema/2025-03-26/schema.ts
    2025-06-18: schema#rootslistchangednotification
  test: After a change, a tool must not act on the old roots. The server may wait until it next needs them.
  fix: Discard your cached roots when the notification arrives.

- id: roots.cached
  level: NOTE
  observe: none
  rule: The server caches roots where that is appropriate.
  spec:
    2024-11-05: client/roots#implementation-guidelines
  fix: Reuse the roots for as long as you know them to be current.
  unchecked: The specification does not say when caching is appropriate, so asking each time can be right.

- id: roots.deprecated
  level: NOTE
  revisions: 2026-07-28..
  observe: none
  rule: Servers move away from roots, which are deprecated.
  spec:
    2026-07-28: deprecated#deprecated
  fix: Take directories from tool arguments, resource URIs or the server's configuration.
  unchecked: The feature is still legal, and a client cannot tell whether a server adopted it before it was deprecated.
