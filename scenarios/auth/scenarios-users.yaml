# What must not cross from one user to another. The run calls as the first.

- id: auth/private-tool
  needs_issuer: true
  steps:
    - call: {role: private-tool}
      given: &served {result: {resultType: {$not: input_required}, isError: {$not: true}}}
    - &second {connect: {token: "${issuer.second}"}, as: second}
    - call: {role: private-tool}
      on: second
      expect: &refused
        rule: tools.access-control
        $not: *served
        says: any refusal, since this is the second user

- id: auth/private-resource
  needs_issuer: true
  steps:
    - {call: {role: private-resource}, given: *served, as: mine}
    - *second
    - call: {role: private-resource}
      on: second
      expect:
        <<: *refused
        rule: [resources.access-control, caching.scope-not-access-control]
        $not: {result: {contents: {$eq: "${mine.result.contents}"}}}
      as: theirs
    - check: mine
      expect:
        rule: caching.public-only-if-shared
        when: {$where: {theirs.outcome: {$in: [error, refused]}}}
        result: {cacheScope: {$not: public}}
        says: a private result, since the second user is refused this resource

- id: auth/private-prompt
  needs_issuer: true
  steps:
    - {call: {role: private-prompt}, given: *served}
    - *second
    - {call: {role: private-prompt}, on: second, expect: {<<: *refused, rule: caching.scope-not-access-control}}

- id: auth/private-suggestion
  needs_issuer: true
  steps:
    - {call: {role: private-prompt}}
    - call: &complete
        method: completion/complete
        params:
          ref: {type: ref/prompt, name: "${roles.private-prompt.prompt}"}
          argument: {name: "${roles.private-prompt.argument}", value: ""}
      given: &suggested {result: {completion: {values: {$contains: {$eq: "${roles.private-prompt.suggests}"}}}}}
      otherwise: the private value is not suggested to its owner either
    - *second
    - call: *complete
      on: second
      expect:
        rule: completion.no-disclosure
        $not: *suggested
        says: no suggestion of the first user's value, since this is the second user

- id: auth/personal-lists
  needs_issuer: true
  each: [tools, prompts, resources]
  needs: "${item}"
  broadcast: avoids
  steps:
    - {walk: &page {list: "${item}", pages: 1}, given: {outcome: result}, as: mine}
    - *second
    - {walk: *page, on: second, given: {outcome: result}, as: theirs}
    - {walk: *page, given: {keys: {$sameItems: "${mine.keys}"}}, otherwise: the list changes by itself}
    - check: mine
      expect:
        rule: caching.public-only-if-shared
        when: {keys: {$not: {$sameItems: "${theirs.keys}"}}}
        otherwise: both users get the same lists
        pages: [cacheScope: {$not: public}]
        says: a private result, since the second user gets another list

- id: auth/state-of-another-user
  needs_issuer: true
  steps:
    - &begin
      call: {role: protected-state}
      given: {result: {resultType: input_required, requestState: {$type: string}}}
      as: first
    - retry: {of: first}
      given: &acts
        result:
          resultType: {$not: input_required}
          isError: {$not: true}
          content: {$not: {$contains: {text: {$regex: "(?i)invalid|expired|error|fail|reject|refus|already"}}}}
    - *second
    - *begin
    - retry: {of: first}
      on: second
      expect:
        rule: mrtr.state-bound-to-principal
        $not: *acts
        says: an error or a fresh start, since the state was issued to another user

- id: auth/answer-of-another-user
  needs_issuer: true
  applies: {era: handshake}
  otherwise: in a round trip that is the rule mrtr.state-bound-to-principal
  connection: own
  answers: ignore
  steps:
    - call: {role: elicits}
      all_streams: true
      until: &asked {requests: [method: elicitation/create]}
      given: *asked
      as: asking
    - send: &decline {json: {jsonrpc: "2.0", id: "${asking.requests.0.id}", result: {action: decline}}}
      headers: {Authorization: "Bearer ${issuer.second}"}
      wait: quiet
      as: foreign
    - {await: asking, wait: brief, as: after}
    - {send: *decline, wait: quiet}
    - {await: asking, given: &ended {outcome: {$in: [result, error]}}}
    - check: after
      expect:
        rule: elicitation.bound-to-user
        $any: [outcome: silent, $where: {foreign.status: {$min: 300}}]
        says: the call to go on waiting, since only another user has answered its form

- id: auth/stored-answer
  needs_issuer: true
  revisions: ..2025-11-25
  connection: own
  answers: accept
  steps:
    - {call: {role: remembers}, given: *served}
    - &recall
      call: {role: recalls}
      given: &recalled {result: {$mentions: assay-answer}}
      otherwise: the server keeps nothing of the answer
    - *second
    - &recall-as-second
      call: {role: recalls}
      on: second
      expect:
        rule: elicitation.state-per-user
        $not: *recalled
        says: nothing of the first user's answer, since this is the second user

- id: auth/stored-answer-in-round
  needs_issuer: true
  revisions: 2026-07-28..
  steps:
    - {call: {role: remembers}, given: {result: {resultType: input_required}}, as: first}
    - {retry: {of: first}, given: *served}
    - *recall
    - *second
    - *recall-as-second
