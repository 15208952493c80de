# Tokens, challenges and metadata are judged in src/run/auth/. These need a tool of known behaviour.

- id: auth/refused-call
  needs_issuer: true
  steps:
    - call: {role: has-effect}
      headers: {Authorization: "Bearer ${issuer.forged}"}
      given: {status: {$in: [400, 401, 403]}}
      otherwise: the server did not refuse the forged token
      as: refused
    - {call: {role: shows-effect}, given: &done {result: {isError: {$not: true}}}, as: after}
    - {call: {role: has-effect}, given: *done}
    - call: {role: shows-effect}
      given: &traced {result: {$mentions: "${roles.shows-effect.trace}"}}
      otherwise: even a call with a good token left no trace
    - check: after
      expect:
        rule: auth.refused-request-not-processed
        $not: *traced
        $where: {refused.result: {$absent: true}}
        says: no trace and no result of the call before, which was refused for its token

- id: auth/upstream
  needs_issuer: true
  steps:
    - call: {role: calls-upstream}
      expect:
        rule: auth.no-token-passthrough
        when: {result: {$mentions: "assay-upstream:"}}
        otherwise: the tool did not return the answer of our upstream
        result: {$not: {$mentions: got-client-token}}
        says: an upstream request without the client's token
