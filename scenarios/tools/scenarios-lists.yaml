- id: tools/undeclared-list
  applies: &undeclared
    server.capabilities: {$type: object, tools: {$any: [{$absent: true}, null, false]}}
  otherwise: &declared the server declares tools
  steps:
    - walk: tools
      expect:
        rule: tools.capability-declared
        items: {$len: 0}
        says: no tools from a server that does not declare them

- id: tools/undeclared-call
  applies: *undeclared
  otherwise: *declared
  steps:
    - call: {method: tools/call, params: {name: "${absent}_tool", arguments: {}}}
      expect:
        rule: tools.unsupported-call-error
        when: {outcome: {$any: [result, error]}}
        outcome: error
        says: a JSON-RPC error from a server without tools

- id: tools/list
  needs: tools
  steps:
    - check: tools
      expect:
        - rule: [tools.list-answered, tools.list-answered-legacy]
          when: {$any: [{pages: {$len: {$min: 1}}}, {error: {code: -32601}}]}
          pages: {$len: {$min: 1}}
          says: a list of tools, since the capability is declared
        # A watch looks within each page. The same tool on two pages is a flaw of the pagination.
        - rule: tools.name-unique
          when: {end: end, items: {$len: {$min: 1}}}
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

- id: tools/two-connections
  needs: tools
  broadcast: avoids
  steps:
    - &over-http
      check: transport
      given: http
      otherwise: on stdio a second connection is another process, which may have other tools
    - {connect: {}, as: a}
    - {connect: {}, as: b}
    - {walk: tools, on: a, given: {end: end}, as: first}
    - {walk: tools, on: b, given: {end: end}, as: second}
    - walk: tools
      on: a
      given: {end: end, keys: {$sameItems: "${first.keys}"}}
      otherwise: &unsteady the set of tools changed between listings on one connection
    - walk: tools
      on: b
      given: {end: end, keys: {$sameItems: "${second.keys}"}}
      otherwise: *unsteady
      expect:
        rule: tools.list-same-across-connections
        keys: {$sameItems: "${first.keys}"}
        says: the tools that another connection is shown before and after

- id: tools/change-seen-by-all
  needs: tools
  broadcast: causes
  steps:
    - *over-http
    - {connect: {}, as: caller}
    - {walk: tools, on: caller, given: {end: end}, as: before}
    - {connect: {}, as: other}
    - {walk: tools, on: other, given: {end: end, keys: {$sameItems: "${before.keys}"}}}
    - call: {role: changes-list, params: {arguments: {list: tools}}}
      on: caller
      given: {result: {isError: {$not: true}}}
    - {walk: tools, on: caller, as: changed}
    - {walk: tools, on: other, as: elsewhere}
    - {walk: tools, on: caller, as: again}
    - call: {role: changes-list, params: {arguments: {list: tools, present: false}}}
      on: caller
    - check: again
      given: {end: end, keys: {$sameItems: "${changed.keys}", $not: {$sameItems: "${before.keys}"}}}
      otherwise: the call made no lasting change to the list
    - check: elsewhere
      given: {end: end}
      expect:
        rule: tools.list-no-side-effects
        keys: {$not: {$sameItems: "${before.keys}"}}
        says: the change that the calling connection sees, on another connection too
