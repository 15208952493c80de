# lifecycle/first-requests leaves out the capabilities. A request that names no version may be taken for an older one,
# so it is put only to a server that has no handshake.
- id: meta/no-version
  each:
    - _meta: null
    - _meta: {io.modelcontextprotocol/protocolVersion: null}
  applies: {server.handshake: false}
  otherwise: the server may take a request without a version for one of a handshake revision
  steps:
    - call: "${list}"
      given: {outcome: result}
    - call: {method: "${list}", patch: {params: "${item}"}}
      expect:
        - rule: meta.required-fields
          outcome: error
          $any: [error: {code: -32602}, {error: {code: -32020}, $where: {transport: http}}]
          says: error -32602 for a request that names no protocol version
        - rule: meta.required-fields-400
          when: {outcome: {$in: [error, refused]}}
          status: 400
          says: HTTP 400

- id: meta/no-client-info
  steps:
    - call: "${probe}"
      given: {outcome: result}
    - call: {method: "${probe}", patch: {params: {_meta: {io.modelcontextprotocol/clientInfo: null}}}}
      flawed: false
      expect:
        rule: meta.client-info-neutral
        result: {}
        says: a result, as for the same request with clientInfo

# Each is asked twice in turn, so that a list which varies by itself is not blamed on the name.
- id: meta/other-client-info
  each:
    - {list: tools, info: null}
    - {list: tools, info: &stranger {name: example-client, version: 9.9.9}}
    - {list: prompts, info: *stranger}
    - {list: resources, info: *stranger}
  needs: "${item.list}"
  connection: exclusive
  broadcast: avoids
  steps:
    - {call: "${item.list}/list", as: ours, given: {outcome: result}}
    - {check: "ours.result.${item.list}", as: items}
    - &theirs
      call: {method: "${item.list}/list", patch: {params: {_meta: {io.modelcontextprotocol/clientInfo: "${item.info}"}}}}
      flawed: false
      as: theirs
    - {call: "${item.list}/list", as: oursAgain}
    - {<<: *theirs, as: theirsAgain}
    - check: theirs
      expect:
        rule: meta.client-info-neutral
        when: {outcome: {$in: [error, refused], $eq: "${theirsAgain.outcome}"}, $where: {oursAgain.outcome: result}}
        result: {}
        says: a result, as for the same request under our own name
    - check: "oursAgain.result.${item.list}"
      given: {$sameItems: "${items}"}
      otherwise: &varies the list varies from one request to the next
    - {check: "theirsAgain.result.${item.list}", as: theirItems}
    - check: "theirs.result.${item.list}"
      expect:
        rule: meta.client-info-neutral
        when: {$sameItems: "${theirItems}"}
        otherwise: *varies
        $sameItems: "${items}"
        says: the same ${item.list} as under our own name

- id: meta/missing-capability
  steps:
    # On a new connection, so that the server has nothing to remember yet.
    - {connect: {bare: true}, as: new}
    - {call: &without {role: needs-capability, capabilities: {}}, on: new, as: first}
    - call: {role: needs-capability}
      on: new
      given: {result: {isError: {$not: true}}}
    - check: first
      expect:
        rule: meta.missing-capability-error
        error: {code: -32021}
        says: error -32021, since the tool needs ${roles.needs-capability.capability}
    - check: first.error.data.requiredCapabilities
      given: {$type: object}
      expect:
        rule: meta.missing-capability-error
        $not: {$keys: {$not: "${roles.needs-capability.capability}"}}
        says: required capabilities that include ${roles.needs-capability.capability}
    - call: *without
      on: new
      expect:
        rule: lifecycle.no-context-carryover
        error: {code: -32021}
        says: error -32021 again, although an earlier request declared the capability
