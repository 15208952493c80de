- id: discover/answered
  steps:
    - check: opening
      expect:
        - rule: discover.implemented
          outcome: result
          says: a result with the server's versions and capabilities
        - rule: discover.versions-accurate
          when: {result: {supportedVersions: {$type: array}}}
          result: {supportedVersions: {$contains: "${revision}"}}
          says: a list that holds ${revision}, which the server serves
        - rule: discover.server-info
          when: {outcome: result}
          result: {_meta: {io.modelcontextprotocol/serverInfo: {$absent: false}}}
          says: the server's name and version in _meta, under io.modelcontextprotocol/serverInfo

- id: discover/later-versions
  each: "${opening.result.supportedVersions}"
  applies: {item: {$regex: '^[0-9]{4}-[0-9]{2}-[0-9]{2}$', $min: "${revision}", $not: "${revision}"}}
  otherwise: server/discover lists no versions
  steps:
    - call: {method: server/discover, params: {_meta: {io.modelcontextprotocol/protocolVersion: "${item}"}}}
      flawed: true
      expect:
        rule: discover.versions-accurate
        # We do not know what else a later revision asks of a request, so only this refusal counts.
        error: {$not: {code: -32022}}
        says: that ${item} is supported, since server/discover lists it
