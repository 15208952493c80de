# These run only with --replica, and then from each instance. A control on one instance comes first, so that what
# fails afterwards failed because it crossed.
- id: mrtr/rounds-across-replicas
  each: [asks-name, asks-several, asks-in-turn, keeps-state, state-only, asking-prompt, asking-resource]
  applies: {alike.roles: {$contains: "${item}"}}
  otherwise: the instances have no round trip in common
  steps:
    - {call: {role: "${item}"}, given: &asks {result: {resultType: input_required}}, as: control}
    - retry: {of: control, rounds: 4}
      given: {result: &done {resultType: {$not: input_required}, isError: {$not: true}}}
    - connect: {to: each-instance, bare: true}
      as: balancer
    - {call: {role: "${item}"}, on: balancer, given: *asks, as: first}
    - retry: {of: first, rounds: 4}
      on: balancer
      expect:
        rule: mrtr.retry-self-contained
        result: *done
        says: the final result, although each round went to another instance than the one before

- id: mrtr/cursors-across-replicas
  each: [tools, prompts, resources, templates]
  applies: {alike.lists: {$contains: "${item}"}, "${item}.pages": {$len: {$min: 2}}}
  otherwise: the instances have no list of several pages in common
  broadcast: avoids
  steps:
    - {walk: "${item}", given: {end: end}, as: before}
    - connect: {to: each-instance, bare: true}
      as: balancer
    - {walk: "${item}", on: balancer, as: dealt}
    - walk: "${item}"
      given: {end: end, keys: "${before.keys}"}
      otherwise: the list changed meanwhile
    - check: dealt
      expect:
        rule: lifecycle.no-connection-affinity
        end: end
        keys: {$sameItems: "${before.keys}", $unique: ""}
        says: the whole of ${before.method}, although each cursor went to another instance than the one that issued it

- id: mrtr/tools-across-replicas
  broadcast: avoids
  steps:
    - &next {connect: {to: next-instance, bare: true}, as: next}
    - {walk: tools, given: &whole {end: end}, as: here}
    - {walk: tools, on: next, given: *whole, as: there}
    - {walk: tools, given: &as-here {end: end, keys: {$sameItems: "${here.keys}"}}, otherwise: &changed the list changed meanwhile}
    - walk: tools
      on: next
      given: &as-there {end: end, keys: {$sameItems: "${there.keys}"}}
      otherwise: *changed
      expect:
        - {rule: tools.list-same-across-connections, keys: &same {$sameItems: "${here.keys}"}, says: the same tools as on the other instances}
        - rule: tools.list-deterministic-order
          when: {keys: {$sameItems: "${here.keys}"}}
          otherwise: the instances list different tools
          keys: "${here.keys}"
          says: the tools in the same order as on the other instances

- id: mrtr/prompts-across-replicas
  broadcast: avoids
  steps:
    - *next
    - {walk: prompts, given: *whole, as: here}
    - {walk: prompts, on: next, given: *whole, as: there}
    - {walk: prompts, given: *as-here, otherwise: *changed}
    - walk: prompts
      on: next
      given: *as-there
      otherwise: *changed
      expect: {rule: prompts.list-same-across-connections, keys: *same, says: the same prompts as on the other instances}

- id: mrtr/resources-across-replicas
  broadcast: avoids
  steps:
    - *next
    - {walk: resources, given: *whole, as: here}
    - {walk: resources, on: next, given: *whole, as: there}
    - {walk: resources, given: *as-here, otherwise: *changed}
    - walk: resources
      on: next
      given: *as-there
      otherwise: *changed
      expect: {rule: resources.list-same-across-connections, keys: *same, says: the same resources as on the other instances}
