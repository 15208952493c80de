# One new connection, and on stdio one launch, for all that must be tried before the server has served anything.
# What it gets wrong only afterwards, it has remembered.
- id: lifecycle/first-requests
  revisions: 2026-07-28..
  steps:
    - {connect: {bare: true}, as: new}
    - &past
      call: {method: "${list}", params: {_meta: {io.modelcontextprotocol/protocolVersion: "1999-01-01"}}}
      on: new
      flawed: true
      as: past
      expect:
        rule: version.unsupported-error
        when: {outcome: silent}
        outcome: error
        says: error -32022
    - check: past
      given: {outcome: {$not: {$in: [silent, closed]}}}
    - call: {method: "${list}", params: {_meta: {io.modelcontextprotocol/protocolVersion: "2999-01-01"}}}
      on: new
      flawed: true
      as: future
    - call: {method: server/discover, params: {_meta: {io.modelcontextprotocol/protocolVersion: "2999-01-01"}}}
      on: new
      flawed: true
      as: discovery
    - &incomplete
      call: {method: "${list}", patch: {params: {_meta: {io.modelcontextprotocol/clientCapabilities: null}}}}
      on: new
      as: incomplete
    - {call: "${list}", on: new, as: first}
    - {call: server/discover, on: new}
    - call: "${list}"
      on: new
      as: control
    - check: first
      expect:
        - rule: lifecycle.no-context-carryover
          when: {$where: {opening.outcome: result}, $any: [outcome: result, error: {code: -32022}]}
          outcome: result
          says: a result, although the requests before it named other versions
        - rule: lifecycle.no-handshake-needed
          when: {error: {$not: {code: -32022}}, $where: {control.outcome: result}}
          outcome: result
          says: a result, as for the same request after server/discover
    - check: control
      given: {outcome: result}
    - check: first
      given: {outcome: result}
      otherwise: a new connection serves nothing at first
    - check: past
      expect: &unsupported
        - rule: version.unsupported-error
          outcome: error
          error: {code: -32022}
          says: error -32022
        - rule: version.unsupported-error-data
          when: &is-unsupported {error: {code: -32022}}
          error:
            data:
              supported:
                $type: array
                $len: {$min: 1}
                $each: {$type: string, $not: {$in: ["1999-01-01", "2999-01-01"]}}
          says: the versions that the server supports in data.supported
        - rule: version.unsupported-error-data
          when: *is-unsupported
          error: {data: {requested: "${last/request/params/_meta/io.modelcontextprotocol~1protocolVersion}"}}
          says: the refused version in data.requested
    - {check: future, expect: *unsupported}
    - check: discovery
      expect:
        rule: version.unsupported-error
        when: {$where: {opening.outcome: result}}
        outcome: error
        error: {code: -32022}
        says: error -32022
    - check: incomplete
      expect:
        - rule: meta.required-fields
          outcome: error
          error: {code: -32602}
          says: error -32602 for a request without clientCapabilities
        - rule: meta.required-fields-400
          when: {outcome: {$in: [error, refused]}}
          status: 400
          says: HTTP 400
    - <<: *past
      as: again
      expect:
        rule: lifecycle.no-context-carryover
        when: {$where: {past.error.code: -32022}}
        error: {code: -32022}
        says: error -32022 for an unknown version, as before the connection had served a request
    - <<: *incomplete
      as: again
      expect:
        rule: lifecycle.no-context-carryover
        when: {$where: {incomplete.error.code: -32602}}
        error: {code: -32602}
        says: error -32602 without clientCapabilities, as before the connection had served a request

# Over HTTP a connection costs nothing, so the request can be the very first.
- id: lifecycle/very-first-request
  transports: [http]
  steps:
    - call: "${list}"
      given: {outcome: result}
    - {connect: {bare: true}, as: new}
    - call: "${list}"
      on: new
      expect:
        rule: lifecycle.no-handshake-needed
        result: {}
        says: a result, as for the same request after server/discover

- id: lifecycle/unknown-capability
  revisions: 2026-07-28..
  steps:
    - call: "${probe}"
      given: {outcome: result}
    - call: {method: "${probe}", patch: {params: {_meta: {io.modelcontextprotocol/clientCapabilities: {"${absent}": {}}}}}}
      flawed: false
      expect:
        rule: lifecycle.unknown-capabilities-tolerated
        result: {}
        says: a result, as for the same request without the capability that the server does not know

- id: lifecycle/two-conversations-in-one-write
  transports: [stdio]
  connection: exclusive
  steps:
    - call: &one
        method: "${list}"
        params: {_meta: {io.modelcontextprotocol/clientInfo: {name: assay-one, version: "1"}}}
        capabilities: {}
      given: {outcome: result}
    - call: &other
        method: "${list}"
        params: {_meta: {io.modelcontextprotocol/clientInfo: {name: assay-other, version: "2"}}}
      given: {outcome: result}
    - send: {lines: [call: *one, call: *other, call: *one]}
      expect:
        rule: lifecycle.interleaved-requests
        when: {responses: {$len: {$min: 3}}}
        responses: {$each: {result: {}}}
        says: &as-alone a result for each request, as when it is sent alone

- id: lifecycle/two-conversations-at-once
  transports: [http, sse]
  steps:
    - {call: *one, given: {outcome: result}}
    - {call: *other, given: {outcome: result}}
    - {call: *one, wait: none, as: one}
    - {call: *other, wait: none, as: other}
    - await: one
      expect: &served {rule: lifecycle.interleaved-requests, result: {}, says: *as-alone}
    - {await: other, expect: *served}

# On stdio another connection is another process, whose loss of state would prove nothing.
- id: lifecycle/cursor-elsewhere
  each: [tools, prompts, resources, templates]
  applies: {transport: {$not: stdio}, "${item}.pages.0.nextCursor": {$type: string}}
  otherwise: no list has a second page that another connection could ask for
  broadcast: avoids
  steps:
    - {connect: {bare: true}, as: here}
    - {connect: {bare: true}, as: there}
    - {check: "${item}", as: walk}
    - call: "${walk.method}"
      on: here
      as: page
      given: {result: {nextCursor: {$type: string}}}
    - call: &next-page {method: "${walk.method}", params: {cursor: "${page.result.nextCursor}"}}
      on: there
      as: elsewhere
    - {call: *next-page, on: here, as: control}
    - check: elsewhere
      expect:
        rule: lifecycle.no-connection-affinity
        when: {$any: [outcome: result, $where: {control.outcome: result}]}
        result: {}
        says: the next page, as on the connection that got the cursor
