- &hint
  rule: caching.hints-present
  kind: response
  method: &cacheable
    [server/discover, tools/list, prompts/list, resources/list, resources/templates/list, resources/read]
  at: /result
  when: {value: {resultType: {$any: [complete, {$absent: true}]}}}
  expect: {ttlMs: {$absent: false}}
  says: ttlMs and cacheScope

- <<: *hint
  expect: {cacheScope: {$absent: false}}

- rule: caching.ttl-non-negative
  kind: response
  method: *cacheable
  at: /result/ttlMs
  when: {message.result.resultType: {$not: task}}
  expect: {$type: integer, $min: 0}
  says: a whole number of milliseconds, 0 or more

- rule: caching.interim-no-hints
  kind: response
  at: /result
  when: {value.resultType: input_required}
  expect: {ttlMs: {$absent: true}, cacheScope: {$absent: true}}
  says: no caching hints on an interim result
