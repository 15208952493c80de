# scenarios/per-list.yaml has what tools share with prompts and resources.

- id: tools/undeclared-call
  applies:
    server.capabilities: {$type: object, tools: {$any: [{$absent: true}, null, false]}}
  otherwise: the server declares tools
  steps:
    - call: {method: tools/call, params: {name: "${absent}_tool", arguments: {}}}
      expect:
        rule: tools.unsupported-call-error
        when: {outcome: {$any: [result, error]}}
        outcome: error
        says: a JSON-RPC error from a server without tools

# A watch looks within each page. The same tool on two pages is a flaw of the pagination.
- id: tools/names-across-pages
  needs: tools
  steps:
    - check: tools
      expect:
        rule: tools.name-unique
        when: {end: end, count: {$min: 1}}
        $not: {repeat: {identical: false}}
        says: one tool for each name

# A small list may come in the same order by chance.
- id: tools/order
  each: [1, 2, 3]
  needs: tools
  applies: {tools.keys: {$len: {$min: 2}}}
  otherwise: the server lists fewer than two tools
  broadcast: avoids
  steps:
    - walk: tools
      expect:
        rule: tools.list-deterministic-order
        when: {end: end, keys: {$sameItems: "${tools.keys}", $unique: ""}}
        otherwise: the set of tools changed between listings
        keys: "${tools.keys}"
        says: the tools in the order of the first listing
