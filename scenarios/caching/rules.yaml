- id: caching.hints-present
  level: MUST
  revisions: 2026-07-28..
  observe: wire
  rule: Results of server/discover, the list methods and resources/read have ttlMs and cacheScope.
  spec:
    2026-07-28: server/utilities/caching#cacheable-results
  test: Read from every complete result of these methods, each page included.
  fix: Add both members, using "ttlMs":0 and "cacheScope":"private" if in doubt.

- id: caching.ttl-non-negative
  level: MUST
  revisions: 2026-07-28..
  observe: wire
  rule: The ttlMs of a result is an integer of zero or more.
  spec:
    2026-07-28: server/utilities/caching#time-to-live-ttl-field
  test: Read from every result that has one. There is no upper limit.
  fix: Round it to whole milliseconds, and use 0 for results that should not be cached.

- id: caching.interim-no-hints
  level: NOTE
  revisions: 2026-07-28..
  observe: wire
  rule: An input_required result has no caching hints.
  spec:
    2026-07-28: server/utilities/caching#cacheable-results
  test: Each such result is searched for ttlMs and cacheScope.
  fix: Add the hints only to complete results.

- id: caching.scope-same-across-pages
  level: MUST
  revisions: 2026-07-28..
  observe: wire
  rule: Every page of a list has the same cacheScope.
  spec:
    2026-07-28: server/utilities/caching#interaction-with-pagination
  test: The pages of one walk are compared. Their ttlMs may differ.
  fix: Choose the scope for the whole list, and make it private if any page is.

- id: caching.public-only-if-shared
  level: SHOULD
  revisions: 2026-07-28..
  observe: fixture
  rule: A result that depends on the caller does not have cacheScope "public".
  spec:
    2026-07-28: server/utilities/caching#security-considerations
  test: Two users ask for each list and for a private resource. What steadily differs between them must not be public.
  fix: Use "private" for every result that varies with the credentials.

- id: caching.scope-not-access-control
  level: MUST
  revisions: 2026-07-28..
  observe: fixture
  rule: The server enforces access to restricted prompts and resources instead of relying on cacheScope.
  spec:
    2026-07-28: server/utilities/caching#security-considerations
  test: An item restricted to one identity is requested by another. Any refusal passes.
  fix: Check the caller's permission on every request, whatever the result's scope.
