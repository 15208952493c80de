- id: sampling.tools-capability
  level: MUST
  revisions: 2025-11-25..
  observe: wire
  rule: A sampling request offers tools only to a client that declares sampling.tools.
  spec:
    2025-11-25: client/sampling#tools-in-sampling
  test: Reported for a non-empty tools array, or a toolChoice other than none, sent to any other client.
  fix: Check for sampling.tools first, and leave out tools and toolChoice without it.

- id: sampling.include-context-capability
  level: SHOULD
  revisions: 2025-11-25..
  observe: wire
  rule: A sampling request asks for server context only from a client that declares sampling.context.
  spec:
    2025-11-25: client/sampling#capabilities
  test: Reported when includeContext is thisServer or allServers for any other client.
  fix: Leave includeContext out, or set it to none.
  needs_tool_call: true

- id: sampling.include-context-avoided
  level: NOTE
  revisions: 2025-11-25..
  observe: wire
  rule: The deprecated includeContext values thisServer and allServers are not used.
  spec:
    2025-11-25: client/sampling#capabilities
  test: Read from sampling requests to a client that declares sampling.context.
  fix: Leave includeContext out, and put the needed context in the messages.

- id: sampling.tool-results-unmixed
  level: MUST
  revisions: 2025-11-25..
  observe: wire
  rule: A sampling message with tool results contains nothing but tool results.
  spec:
    2025-11-25: client/sampling#tool-result-messages
  test: Read from the top-level blocks of each user message. A tool result may hold any content.
  fix: Move other content into a tool result or into a later message.
  needs_tool_call: true

- id: sampling.tool-uses-answered
  level: MUST
  revisions: 2025-11-25..
  observe: wire
  rule: Each tool_use in a sampling request has its tool_result in the user message that follows.
  spec:
    2025-11-25: client/sampling#tool-use-and-result-balance
  test: Ids are matched within the request, in any order. A history that ends with an unanswered tool_use breaks it.
  fix: Add a tool_result for every tool_use, with isError for those that failed.
  needs_tool_call: true

- id: sampling.tool-result-has-use
  level: MUST
  revisions: 2025-11-25..
  observe: wire
  rule: Each tool_result in a sampling request matches an earlier tool_use.
  spec:
    2025-11-25: schema#toolresultcontent
  test: Its toolUseId is looked up in the earlier messages of the same request.
  fix: Keep the assistant's tool_use message in the history, and copy its id to toolUseId.
  needs_tool_call: true

- id: sampling.tool-result-matches-schema
  level: SHOULD
  revisions: 2025-11-25..
  observe: wire
  rule: The structuredContent of a tool_result conforms to the sampling tool's outputSchema.
  spec:
    2025-11-25: schema#toolresultcontent
  test: Judged when the request defines the tool with such a schema. Results with isError are exempt.
  fix: Correct the value or the schema, ideally by generating both from one type.
  needs_tool_call: true

- id: sampling.tool-loop-bounded
  level: NOTE
  revisions: 2025-11-25..
  observe: fixture
  rule: A tool loop in sampling has an iteration limit.
  spec:
    2025-11-25: client/sampling#security-considerations
  test: A tool with a known limit has each sampling request answered with another tool use. Any ending passes.
  fix: Count the rounds, and set toolChoice to none on the last one.

- id: sampling.result-validated
  level: SHOULD
  observe: fixture
  rule: The server validates a sampling result before using it.
  spec:
    2024-11-05: client/sampling#security-considerations
  test: A sampling request is answered with a malformed result. Only a crash or a hang counts against it.
  fix: Check the result's shape and content type, and fail the call cleanly when they are wrong.
  replaces: [jsonrpc.request-answered]

- id: sampling.sensitive-data-handled
  level: MUST
  observe: none
  rule: Sensitive data in sampling requests and results is handled with care.
  spec:
    2024-11-05: client/sampling#security-considerations
  fix: Keep secrets out of sampling messages, and protect the results as you do user data.
  unchecked: The specification gives no criterion, and a client cannot see what the server does with the data.

- id: sampling.deprecated
  level: NOTE
  revisions: 2026-07-28..
  observe: none
  rule: Servers move away from sampling, which is deprecated.
  spec:
    2026-07-28: deprecated#deprecated
  fix: Call a model provider's API directly.
  unchecked: The feature is still legal, and a client cannot tell whether a server adopted it before it was deprecated.
