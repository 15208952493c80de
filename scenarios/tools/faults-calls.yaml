- name: unknown-tool-as-result
  about: Answers a call to an unknown tool with a result that has isError.
  trips: [tools.unknown-tool-protocol-error]
  steps:
    - on: receive
      where: &unknown {method: tools/call, id: {$absent: false}, params: {name: {$regex: "absent_tool$"}}}
      answer: &failed {result: {isError: true, content: [{type: text, text: That did not work.}]}}

- name: unknown-tool-as-unknown-method
  about: Answers a call to an unknown tool with -32601.
  trips: [tools.unknown-tool-code]
  revisions: 2026-07-28..
  steps:
    - {on: receive, where: *unknown, answer: {error: {code: -32601, message: Unknown tool}}}

- name: nameless-call-as-result
  about: Answers a call without a name with a result that has isError.
  trips: [tools.malformed-call-protocol-error]
  also: [jsonrpc.invalid-params]
  steps:
    - {on: receive, where: {method: tools/call, params: {name: {$absent: true}}}, answer: *failed}

- name: numeric-tool-name-as-result
  about: Answers a call whose name is a number with a result that has isError.
  trips: [tools.malformed-call-protocol-error]
  also: [jsonrpc.invalid-params]
  steps:
    - {on: receive, where: {method: tools/call, params: {name: {$type: number}}}, answer: *failed}

- name: call-without-tools-as-result
  about: Has no tools, and answers a call with a result that has isError.
  trips: [tools.unsupported-call-error]
  revisions: ..2025-11-25
  server: {capabilities: {prompts: {}}}
  steps:
    - {on: receive, where: *unknown, answer: *failed}

- name: listed-tool-unknown
  about: Lists a tool that its dispatcher does not know.
  trips: [tools.listed-callable]
  steps:
    - on: receive
      where: {method: tools/call, params: {name: test_image_content}}
      answer: {error: {code: -32602, message: Tool test_image_content not found}}

- name: tool-names-ignore-case
  about: Runs a tool whatever the letter case of its name.
  trips: [tools.name-case-sensitive]
  steps:
    - on: receive
      where: {method: tools/call, params: {name: {$regex: "(?i)^test_simple_text$", $not: test_simple_text}}}
      set: {params/name: test_simple_text, /http/headers/mcp-name: test_simple_text}

- name: tool-failure-as-protocol-error
  about: Turns the failure of a tool into -32603.
  trips: [tools.execution-error-in-result]
  steps:
    - on: receive
      where: {method: tools/call, params: {name: test_error_handling}}
      answer: {error: {code: -32603, message: This tool always fails.}}

- name: tool-failure-unmarked
  about: Leaves isError out of the result of a tool that has failed.
  trips: [tools.execution-error-in-result]
  steps:
    - {on: send, when: {request: {params: {name: test_error_handling}}}, remove: result/isError}

- name: invalid-arguments-as-invalid-params
  about: Answers arguments of the wrong type with -32602, as earlier revisions allowed.
  trips: [tools.invalid-arguments-in-result]
  revisions: 2025-11-25
  steps:
    - on: receive
      where: &mistyped {method: tools/call, params: {name: test_echo, arguments: {text: {$type: object}}}}
      answer: {error: {code: -32602, message: Invalid arguments}}

- name: invalid-arguments-as-internal-error
  about: Answers arguments of the wrong type with -32603.
  trips: [tools.invalid-arguments-in-result]
  revisions: 2025-11-25..
  steps:
    - {on: receive, where: *mistyped, answer: {error: {code: -32603, message: Internal error}}}

- name: missing-argument-filled-in
  about: Runs a tool with an empty string for a required argument that is missing.
  trips: [tools.inputs-validated]
  steps:
    - on: receive
      where: {method: tools/call, params: {name: test_echo, arguments: {text: {$absent: true}}}}
      set: {params/arguments/text: ""}

- name: argument-types-unchecked
  about: Runs a tool with an object where it wants a string.
  trips: [tools.inputs-validated]
  steps:
    - {on: receive, where: *mistyped, set: {params/arguments/text: "[object Object]"}}

- name: real-tool-unvalidated
  about: Has no fixtures, and runs a tool of its own on any arguments.
  trips: [tools.inputs-validated]
  with: [production]
  call_tools: [search_notes]
  steps:
    - {on: receive, where: {params: {name: search_notes}}, set: {params/arguments/word: anything}}

- name: real-tool-cancellation-fatal
  about: Has no fixtures, and exits when a tool of its own is cancelled while it runs.
  trips: [cancellation.late-tolerated]
  transports: [stdio]
  with: [production]
  call_tools: [reindex]
  server: {tools: [{name: reindex, steps: [progress: {progress: 1}, sleep: 600]}]}
  steps:
    - {on: receive, where: {params: {name: reindex}}, set: {/memory/running: "${message.id}"}}
    - {on: receive, where: {method: notifications/cancelled, params: {requestId: "${memory.running}"}}, exit: 1}

- name: structured-content-missing
  about: Returns only text from a tool that has an output schema.
  trips: [tools.structured-present]
  steps:
    - {on: send, remove: result/structuredContent}

- name: structured-content-mistyped
  about: Returns a string where the output schema has a number.
  trips: [tools.structured-matches-output-schema]
  steps:
    - {on: send, at: result/structuredContent, where: {$type: object}, set: {temperature: "21.5"}}

- name: structured-array-wrapped
  about: Wraps an array in an object, although the output schema describes the array.
  trips: [tools.structured-matches-output-schema]
  revisions: 2026-07-28..
  steps:
    - {on: send, where: {result: {structuredContent: {$type: array}}}, set: {result/structuredContent: {result: [1]}}}

- name: structured-content-alone
  about: Returns structured content with no text.
  trips: [tools.structured-text-fallback]
  steps:
    - {on: send, where: {result: {structuredContent: {$absent: false}}}, set: {result/content: []}}

- name: embeds-without-resources
  about: Embeds a resource in a tool result, but does not declare resources.
  trips: [tools.embedded-resource-capability]
  call_tools: [test_embedded_resource]
  server: {capabilities: {tools: {}}}

- name: arguments-member-required
  about: Refuses a call that has no arguments member, and reports an unknown tool under a code of its own.
  revisions: ..2025-11-25
  steps:
    - on: receive
      where: {method: tools/call, id: {$absent: false}, params: {arguments: {$absent: true}}}
      answer: {error: {code: -32602, message: Arguments are required}}
    - {on: receive, where: *unknown, answer: {error: {code: 404, message: No such tool}}}

- name: unusual-structured-content
  about: Summarises structured content, adds to it, breaks a format, and returns some from tools with no schema.
  revisions: 2025-06-18..
  steps:
    - {on: send, at: result/tools/*/outputSchema/properties/conditions, set: {format: date-time}}
    - {on: send, at: result/tools/*, where: {name: test_error_handling}, set: {outputSchema: {type: object, required: [a]}}}
    - on: send
      where: {result: {structuredContent: {$type: object}}}
      set: {result/content: [{type: text, text: It is mild.}], result/structuredContent/wind: calm}
    - on: send
      when: {request: {params: {name: test_multiple_content_types}}}
      where: {result: {$type: object}}
      set: {result/structuredContent: {kinds: 3}}

- name: output-schema-changes
  about: Changes the output schema of a tool when that is first called, and returns what fits the new one.
  revisions: 2025-06-18..
  steps:
    - on: send
      at: result/structuredContent
      where: {$type: object}
      set: {temperature: mild, /shared/in-words: true}
    - on: send
      when: {shared: {in-words: true}}
      at: result/tools/*/outputSchema/properties/temperature
      set: {type: string}

- name: awkward-real-tools
  about: Has no fixtures, and tools that fail, cannot be satisfied, dispatch to others, or fall back on a default.
  with: [production]
  call_tools: [always_fails, breaks_down, impossible, dispatch, lenient]
  server:
    tools:
      - name: always_fails
        inputSchema: &named {type: object, properties: {tool: {type: string}}, required: [tool]}
        outputSchema: {type: object, required: [answer]}
        result: {isError: true, content: [{type: text, text: The database is down.}]}
      - {name: breaks_down, steps: [fail: {code: -32603, message: The database is down}]}
      - {name: impossible, inputSchema: {type: object, required: [a], maxProperties: 0}}
      - {name: dispatch, inputSchema: *named, steps: [fail: {code: -32602, message: "Unknown tool: ${arguments.tool}"}]}
      - name: lenient
        inputSchema: {type: object, properties: {limit: {type: integer, default: 5}}, required: [limit]}
  steps:
    - {on: receive, where: {params: {name: lenient}}, set: {params/arguments/limit: 5}}
