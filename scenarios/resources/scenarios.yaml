- id: resources/templates
  needs: resources
  steps:
    - check: templates
      expect:
        rule: resources.templates-list-answered
        when: {$any: [{pages: {$len: {$min: 1}}}, {error: {code: -32601}}]}
        $not: {pages: []}
        says: a result, which may be an empty list

- id: resources/read
  each: "${samples.resources}"
  otherwise: the server lists no resource that we would read
  steps:
    - call: {method: resources/read, params: {uri: "${item}"}}
      as: read
      expect:
        rule: resources.listed-readable
        when: {$any: [{outcome: result}, {error: {code: -32601}}]}
        <<: &read {outcome: result, says: the contents of a listed resource}
    # Not-found counts only if the resource has not gone from the list meanwhile.
    - {check: read, given: {error: {code: {$in: [-32002, -32602]}}}}
    - {walk: resources, given: {keys: {$contains: "${item}"}}}
    - check: read
      expect: {rule: resources.listed-readable, <<: *read}

- id: resources/missing
  steps:
    - check: samples
      given: {missingResource: {$type: object}}
      otherwise: the server's templates cover every URI that we could invent
    - call: {method: resources/read, params: {uri: "${samples.missingResource.uri}"}}
      given: {$not: {$any: [{error: {code: -32601}}, {status: 403}, {result: {contents: {$not: []}}}]}}
      expect:
        - rule: resources.not-found-not-empty
          $not: {result: {contents: []}}
          says: error -32602, not empty contents
        - rule: resources.not-found-code
          when: {error: {code: {$not: -32021}}}
          error: {code: -32602}
          says: error -32602 for a resource that does not exist
        - rule: resources.not-found-code-legacy
          when: {$not: {error: {code: -32602}, $where: {samples.missingResource.ownScheme: false}}}
          otherwise: we had to invent a scheme, and -32602 is a fair answer to that
          error: {code: -32002}
          says: error -32002 for a resource that does not exist; -32602 is right only from 2026-07-28

- id: resources/malformed-uri
  connection: exclusive
  applies: {samples.resources: {$len: {$min: 1}}}
  otherwise: the server lists no resource that we would read
  steps:
    - call: &read-first {method: resources/read, params: {uri: "${samples.resources.0}"}}
      given: {outcome: result}
    - call: {<<: *read-first, patch: {params: {uri: null}}}
      wait: brief
      expect: &refused
        rule: resources.uri-validated
        when: {$not: {outcome: silent, alive: true}}
        $not: {$any: [{result: {contents: {$len: {$min: 1}}}}, {outcome: {$in: [silent, closed]}}]}
        says: an error for a uri that is missing or not a string
    - {call: "${probe}", given: {outcome: result}}
    # JavaScript turns this back into the URI, wherever it wants a string.
    - call: {<<: *read-first, patch: {params: {uri: ["${samples.resources.0}"]}}}
      wait: brief
      expect: *refused

- id: resources/binary
  steps:
    - call: {role: binary-resource}
      given: {result: {contents: [{}]}}
      expect:
        rule: resources.text-not-binary
        $not: {result: {contents: [{text: {$type: string}, blob: {$absent: true}}]}}
        says: an image in blob, not in text

- id: resources/size
  applies: {roles.binary-resource.definition: {$not: {size: {$absent: true}}}}
  otherwise: the resource of known content is listed without a size
  steps:
    - call: {role: binary-resource}
      expect:
        rule: resources.size-matches
        # A blob of more than a megabyte is not kept whole.
        when: {result: {contents: [{blob: {$bytes: {$min: 0}}}]}, $where: {roles.binary-resource.definition.size: {$max: 750000}}}
        result: {contents: [{blob: {$bytes: "${roles.binary-resource.definition.size}"}}]}
        says: base64 of ${roles.binary-resource.definition.size} bytes, the size that is listed

- id: resources/mixed-template
  steps:
    - call: {role: mixed-template, params: {uri: "${roles.mixed-template.uris.0}"}}
      given: {result: {contents: [{mimeType: {$type: string}}]}}
      as: first
    - call: {role: mixed-template, params: {uri: "${roles.mixed-template.uris.1}"}}
      given: {result: {contents: [{mimeType: {$type: string, $not: "${first.result.contents.0.mimeType}"}}]}}
      as: second
    - check: roles.mixed-template.definition
      expect:
        rule: resources.template-mime-uniform
        mimeType: {$any: [{$absent: true}, {$regex: '(?i)^application/octet-stream'}]}
        says: >-
          no mimeType on ${roles.mixed-template.template}, which gave both
          ${first.result.contents.0.mimeType} and ${second.result.contents.0.mimeType}

# The watches judge what an expansion returns.
- id: resources/expansion
  steps:
    - call: {role: template, params: {uri: "${roles.template.uri}"}}

- id: resources/internal-error
  steps:
    - call: {role: failing-resource}
      expect:
        rule: resources.internal-error-code
        when: {error: {code: {$not: -32601}}}
        error: {code: -32603}
        says: error -32603 for a failure inside the server
