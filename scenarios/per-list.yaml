# What tools, prompts and resources have in common. This file is read once for each, with its name for <list>.

- id: <list>/declared
  needs: <list>
  steps:
    - check: server.capabilities
      expect: {rule: <list>.capability-declared, <list>: {$not: &none {$any: [{$absent: true}, null, false]}}}

- id: <list>/undeclared
  applies: {server.capabilities: {<list>: *none}}
  otherwise: the server's capabilities are unknown
  steps:
    - walk: {list: <list>, pages: 1}
      expect:
        rule: <list>.capability-declared
        $not: {count: {$min: 1}}
        says: no <list> from a server that does not declare them

- id: <list>/list
  needs: <list>
  steps:
    - check: <list>
      expect:
        rule: [<list>.list-answered, <list>.list-answered-legacy]
        when: {$any: [{pages: {$len: {$min: 1}}}, {error: {code: -32601}}, {outcome: silent}]}
        $not: {pages: [], outcome: {$not: result}}
        says: a result, since <list> are declared

- id: <list>/across-connections
  broadcast: avoids
  steps:
    - &one-process
      check: transport
      given: {$not: stdio}
      otherwise: on stdio a second connection is a second process, which may have other data
    - {connect: {}, as: a}
    - walk: <list>
      on: a
      given: {end: end}
      as: on_a
      expect:
        rule: <list>.list-same-across-connections
        when: &as-at-first {keys: {$sameItems: "${<list>.keys}"}}
        otherwise: the list changed while it was compared
        <<: *as-at-first
    # A difference counts only if each of two connections keeps showing what it showed.
    - {check: on_a, given: {$not: *as-at-first}}
    - {connect: {}, as: b}
    - {walk: <list>, on: b, given: {end: end}, as: on_b}
    - {walk: <list>, on: a, given: &same {keys: {$sameItems: "${on_a.keys}"}}}
    - walk: <list>
      on: b
      given: {keys: {$sameItems: "${on_b.keys}"}}
      expect:
        rule: <list>.list-same-across-connections
        <<: *same
        says: the same <list> as another connection, which was asked before and after

- id: <list>/side-effects
  broadcast: causes
  steps:
    - *one-process
    - {connect: {}, as: caller}
    - call: {role: changes-list, params: {arguments: {list: <list>}}}
      on: caller
    - {walk: <list>, on: caller, as: on_caller}
    - {walk: <list>, as: on_other}
    - call: {role: changes-list, params: {arguments: {list: <list>, present: false}}}
      on: caller
    - check: on_caller
      given: &added {keys: {$mentions: "${unique}"}}
      otherwise: the call added nothing to the list
    - check: on_other
      expect:
        rule: <list>.list-no-side-effects
        when: {end: end}
        <<: *added
        says: the item that a call added on one connection to be listed on every connection
