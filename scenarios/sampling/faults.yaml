- name: samples-with-undeclared-tools
  about: Offers tools to the model of any client that can sample.
  trips: [sampling.tools-capability]
  revisions: &tools 2025-11-25..
  steps:
    - {on: receive, at: params/capabilities/sampling, set: {tools: {}}}
    - {on: receive, at: params/_meta/io.modelcontextprotocol~1clientCapabilities/sampling, set: {tools: {}}}

- name: always-sends-tool-choice
  about: Sends toolChoice in each sampling request, whatever the client declared.
  trips: [sampling.tools-capability]
  revisions: *tools
  steps:
    - {on: send, where: &plain {method: sampling/createMessage, params: {tools: {$absent: true}}}, set: &auto {params/toolChoice: {mode: auto}}}
    - {on: send, at: &asked result/inputRequests/*, where: *plain, set: *auto}

- name: asks-for-all-context
  about: Asks any client for the context of all its servers.
  trips: [sampling.include-context-capability, sampling.include-context-avoided]
  revisions: *tools
  steps:
    - {on: send, where: &sampling {method: sampling/createMessage}, set: {params/includeContext: allServers}}
    - {on: send, at: *asked, where: *sampling, set: {params/includeContext: thisServer}}

- name: text-beside-tool-result
  about: Adds text to the message that holds a tool result.
  trips: [sampling.tool-results-unmixed]
  revisions: *tools
  steps:
    - {on: send, at: &third params/messages/2, add: &text {content: [{type: text, text: Go on}]}}
    - {on: send, at: &third-asked result/inputRequests/*/params/messages/2, add: *text}

- name: skips-second-tool-use
  about: Gives a result for only the first of two tool uses.
  trips: [sampling.tool-uses-answered]
  revisions: *tools
  steps:
    - {on: send, at: &second params/messages/1, add: &use {content: [{type: tool_use, id: use-2, name: get_temperature, input: {}}]}}
    - {on: send, at: &second-asked result/inputRequests/*/params/messages/1, add: *use}

- name: history-ends-on-tool-use
  about: Samples again before it has given the result of a tool use.
  trips: [sampling.tool-uses-answered]
  revisions: *tools
  steps:
    - {on: send, at: *third, remove: .}
    - {on: send, at: *third-asked, remove: .}

- name: tool-result-without-use
  about: Drops the tool use from the history, but keeps its result.
  trips: [sampling.tool-result-has-use]
  revisions: *tools
  steps:
    - {on: send, at: *second, remove: .}
    - {on: send, at: *second-asked, remove: .}

- name: tool-result-off-schema
  about: Gives the model a tool result that breaks the tool's outputSchema.
  trips: [sampling.tool-result-matches-schema]
  revisions: *tools
  steps:
    - {on: send, at: *third, set: &warm {content/0/structuredContent/celsius: warm}}
    - {on: send, at: *third-asked, set: *warm}

- name: endless-tool-loop
  about: Starts over each time that the model uses a tool.
  trips: [sampling.tool-loop-bounded]
  revisions: 2026-07-28..
  steps:
    - {on: receive, where: {params: {inputResponses: {first: {stopReason: toolUse}}}}, remove: params/requestState}

- name: long-tool-loop
  about: Samples more often than its tool says that it will.
  trips: [sampling.tool-loop-bounded]
  revisions: 2025-11-25
  server:
    without: [test_sampling_with_tools]
    tools:
      - name: test_sampling_with_tools
        description: Samples three times
        revisions: 2025-11-25
        steps:
          - &sample
            ask:
              next:
                method: sampling/createMessage
                params:
                  messages: [{role: user, content: {type: text, text: Go on}}]
                  tools: [{name: go_on, inputSchema: {type: object}}]
                  maxTokens: 100
          - *sample
          - *sample

- name: dies-of-malformed-sample
  about: Exits when a sampling result has no content.
  trips: [sampling.result-validated]
  transports: [stdio]
  steps:
    - {on: receive, at: result, where: &empty {model: {$type: string}, content: {$absent: true}}, drop: true, exit: 1}
    - {on: receive, at: params/inputResponses/*, where: *empty, drop: true, exit: 1}

- name: odd-sampling
  about: Sends empty tools, no context, text beside a tool use, a failed tool result off its schema, and that as a lone block.
  revisions: *tools
  steps:
    - {on: send, where: *plain, set: &nothing {params/tools: [], params/toolChoice: {mode: none}, params/includeContext: none}}
    - {on: send, at: *asked, where: *plain, set: *nothing}
    - {on: send, at: *second, add: *text}
    - {on: send, at: *second-asked, add: *text}
    - {on: send, at: *third, set: &failed {content/0/isError: true, content/0/structuredContent: {}}, copy: &lone {content: content/0}}
    - {on: send, at: *third-asked, set: *failed, copy: *lone}

- name: old-sampling-with-context
  about: Asks for its own context in the revisions where that needs no capability.
  revisions: ..2025-06-18
  steps:
    - {on: send, where: *sampling, set: {params/includeContext: thisServer}}
