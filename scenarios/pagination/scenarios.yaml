- id: pagination/walk
  each: &lists
    - {list: tools, method: tools/list, capability: tools}
    - {list: prompts, method: prompts/list, capability: prompts}
    - {list: resources, method: resources/list, capability: resources}
    - {list: templates, method: resources/templates/list, capability: resources}
  needs: "${item.capability}"
  steps:
    - check: "${item.list}"
      expect:
        rule: pagination.terminates
        when: {end: {$any: [end, cycle]}}
        end: end
        says: a last page, without nextCursor

- id: pagination/invalid-cursor
  each: *lists
  needs: "${item.capability}"
  steps:
    - check: "${item.list}"
      given: {pages: {$len: {$min: 1}}}
      as: listing
    - call: {method: "${item.method}", params: {cursor: "${absent}_cursor_${unique}"}}
      expect:
        rule: pagination.invalid-cursor
        error: {code: -32602}
        says: error -32602
