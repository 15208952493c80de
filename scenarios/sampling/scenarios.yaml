# Twice, so that the ids of the server's requests can be compared.
- id: sampling/request
  revisions: ..2025-11-25
  steps:
    - {call: {role: samples}, answers: accept}
    - {call: {role: samples}, answers: accept}
    - {call: {role: samples-with-tools}, answers: accept, optional: true}
    - {call: {role: pings-client}, optional: true}

# One connection serves all three features, since on stdio it costs a launch.
- id: sampling/nothing-declared
  revisions: ..2025-11-25
  connection: own
  capabilities: {}
  steps:
    - call: {role: samples}
    - {call: {role: elicits}, optional: true}
    - {call: {role: lists-roots}, optional: true}

- id: sampling/tools-undeclared
  revisions: ..2025-11-25
  connection: own
  capabilities: {sampling: {}}
  steps:
    - call: {role: samples-with-tools}
      all_streams: true
      expect:
        rule: sampling.tools-capability
        when: {outcome: {$in: [result, error]}}
        requests: {$not: &with-tools {$contains: {method: sampling/createMessage, params: {tools: {$len: {$min: 1}}}}}}
        says: &no-tools no tool use in sampling unless the client declares sampling.tools

- id: sampling/tools-undeclared-in-round
  revisions: 2026-07-28..
  steps:
    - call: {role: samples-with-tools, capabilities: {sampling: {}}}
      expect:
        rule: sampling.tools-capability
        $not: {result: {inputRequests: *with-tools}}
        says: *no-tools

- id: sampling/context-declared-in-round
  revisions: 2026-07-28..
  steps:
    - call: {role: asks-sample, capabilities: {sampling: {context: {}}}}

- id: sampling/malformed-result
  revisions: ..2025-11-25
  connection: exclusive
  each:
    - {role: assistant, model: mcp-assay}
    - {role: assistant, model: mcp-assay, content: {type: text, text: 12345}}
  steps:
    - call: {role: samples}
      answers: accept
      all_streams: true
      given: {outcome: result, requests: &sampled {$contains: {method: sampling/createMessage}}}
    - call: {role: samples}
      answers: {result: "${item}"}
      all_streams: true
      until: {$any: [outcome: {$not: silent}, requests: {$len: {$min: 3}}]}
      expect:
        rule: sampling.result-validated
        when: {requests: *sampled}
        $any: [outcome: &survives {$in: [result, error, refused]}, requests: {$len: {$min: 3}}]
        says: &any-end any end to the call, after a malformed sampling result

- id: sampling/malformed-result-in-round
  revisions: 2026-07-28..
  each:
    - {role: assistant, model: mcp-assay}
    - {role: assistant, model: mcp-assay, content: {type: text, text: 12345}}
  steps:
    - {call: {role: asks-sample}, given: &asks {result: {inputRequests: *sampled}}, as: first}
    - {retry: {of: first}, given: {outcome: result}}
    - {call: {role: asks-sample}, given: *asks, as: first}
    - retry: {of: first, answers: {result: "${item}"}}
      expect: {rule: sampling.result-validated, outcome: *survives, says: *any-end}

- id: sampling/tool-loop
  revisions: ..2025-11-25
  connection: exclusive
  steps:
    - call: {role: samples-with-tools}
      answers: use-tools
      all_streams: true
      until: {$any: [outcome: {$not: silent}, requests: {$len: {$min: 8}}]}
      expect:
        rule: sampling.tool-loop-bounded
        when: {requests: *sampled}
        requests: {$count: {of: {method: sampling/createMessage}, is: {$max: "${roles.samples-with-tools.most}"}}}
        says: &bounded an end after ${roles.samples-with-tools.most} samples, however often the model uses a tool

- id: sampling/tool-loop-in-rounds
  revisions: 2026-07-28..
  steps:
    - {call: {role: samples-with-tools}, given: *asks, as: first}
    - retry: {of: first, answers: use-tools, rounds: 8}
      expect: {rule: sampling.tool-loop-bounded, $not: *asks, says: *bounded}
