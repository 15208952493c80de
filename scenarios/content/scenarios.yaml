# Shows the observers and watches every kind of content, also where the revision lacks it and must do without.
- id: content/kinds
  each:
    - text-content
    - image-content
    - audio-content
    - embedded-content
    - mixed-content
    - annotated-content
    - linked-content
    - structured-content
    - structured-array
    - image-prompt
    - embedding-prompt
    - media-prompt
  steps:
    - call: {role: "${item}"}

- id: content/link
  steps:
    - call: {role: linked-content}
      given: {result: {content: {$contains: {type: resource_link}}}}
      as: linking
    - check: linking.result.content.0
      given: {type: resource_link, uri: {$type: string, $not: {$regex: "(?i-u)^https?:"}}}
      otherwise: the result does not begin with a link, or it is one that a client fetches itself
      as: link
    - call: {method: resources/read, params: {uri: "${link.uri}"}}
      expect:
        rule: content.resource-link-readable
        when: {$any: [{outcome: result}, {error: {code: {$in: [-32601, -32602, -32002]}}}]}
        outcome: result
        says: the contents of the resource that ${roles.linked-content.tool} links to
