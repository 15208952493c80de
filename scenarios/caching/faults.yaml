- name: tool-list-without-hints
  about: Gives its tool list neither caching hint.
  trips: [caching.hints-present]
  steps:
    - {on: send, when: {request: {method: tools/list}}, remove: [result/ttlMs, result/cacheScope]}

- name: hints-on-first-page-only
  about: Leaves cacheScope off the later pages of its template list.
  trips: [caching.hints-present]
  steps:
    - on: send
      when: {request: {method: resources/templates/list, params: {cursor: {$type: string}}}}
      remove: result/cacheScope

- name: read-without-ttl
  about: Leaves ttlMs off the resources that it reads.
  trips: [caching.hints-present]
  steps:
    - {on: send, when: {request: {method: resources/read}}, remove: result/ttlMs}

- name: negative-ttl
  about: Says with a ttlMs of -1 that its prompt list never expires.
  trips: [caching.ttl-non-negative]
  revisions: 2026-07-28..
  steps:
    - {on: send, where: {result: {prompts: {$type: array}}}, set: {result/ttlMs: -1}}

- name: fractional-ttl
  about: Gives resource contents a ttlMs that is not a whole number.
  trips: [caching.ttl-non-negative]
  revisions: 2026-07-28..
  steps:
    - {on: send, where: {result: {contents: {$type: array}}}, set: {result/ttlMs: 1499.5}}

- name: hints-on-interim-result
  about: Puts caching hints on a read that still needs input.
  trips: [caching.interim-no-hints]
  steps:
    - on: send
      when: {request: {method: resources/read}}
      where: {result: {resultType: input_required}}
      set: {result/ttlMs: 0, result/cacheScope: private}

- name: scope-differs-on-last-page
  about: Marks the last page of its resource list public, and the others private.
  trips: [caching.scope-same-across-pages]
  revisions: 2026-07-28..
  steps:
    - &private {on: send, where: {result: {resources: {$type: array}}}, set: {result/cacheScope: private}}
    - on: send
      where: {result: {resources: {$type: array}, nextCursor: {$absent: true}}}
      set: {result/cacheScope: public}

- name: odd-hints
  about: Gives each page its own ttlMs, lists differing scopes, and a prompt hints that it does not need.
  revisions: 2026-07-28..
  steps:
    - *private
    - {on: send, where: {result: {prompts: {$type: array}}}, set: {result/cacheScope: public, result/ttlMs: 0}}
    - {on: send, where: {result: {nextCursor: {$type: string}}}, set: {result/ttlMs: 9007199254740991}}
    - {on: send, where: {result: {messages: {$type: array}}}, set: {result/ttlMs: 1, result/cacheScope: public}}
