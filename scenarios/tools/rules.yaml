- id: tools.capability-declared
  level: MUST
  observe: probe
  rule: A server that has tools declares the tools capability.
  spec:
    2024-11-05: server/tools#capabilities
  test: Without the capability, tools/list must not return any tool. An error or an empty list passes.
  fix: Add "tools":{} to the server's capabilities.

- id: tools.list-answered
  level: MUST
  revisions: 2026-07-28..
  capability: tools
  observe: probe
  rule: A server that declares tools answers tools/list with those available to the caller.
  spec:
    2026-07-28: server/tools#capabilities
  test: The first page is requested. An empty list passes, while -32601 or silence does not.
  fix: Add a tools/list handler, or stop declaring the capability.
  replaces: [jsonrpc.request-answered]

- id: tools.list-answered-legacy
  level: SHOULD
  revisions: 2024-11-05..2025-11-25
  capability: tools
  observe: probe
  rule: A server that declares tools answers tools/list.
  spec:
    2024-11-05: server/tools#listing-tools
  test: The first page is requested. An empty list passes, while -32601 or silence does not.
  fix: Add a tools/list handler, or stop declaring the capability.

- id: tools.list-same-across-connections
  level: MUST
  revisions: 2026-07-28..
  capability: tools
  observe: probe
  rule: Every connection with the same credentials sees the same tools.
  spec:
    2026-07-28: server/tools#capabilities
  test: Two connections take turns listing, and only a steady difference counts. Two stdio processes may differ.
  fix: Derive the list from the server's data and the request's credentials, never from the connection.

- id: tools.list-no-side-effects
  level: MUST
  revisions: 2026-07-28..
  capability: tools
  observe: fixture
  rule: A request does not change which tools its own connection sees.
  spec:
    2026-07-28: server/tools#capabilities
  test: After a call that adds or hides a tool, the calling connection is compared with a new one. A change that both see is allowed.
  fix: Apply changes to the list for every connection, or tie them to credentials.

- id: tools.list-changed-sent
  level: SHOULD
  revisions: 2024-11-05..2025-11-25
  capability: tools.listChanged
  observe: fixture
  rule: A server that declares tools.listChanged notifies the client when its tool list changes.
  spec:
    2024-11-05: server/tools#list-changed-notification
  test: A change is triggered with every stream open. One notification may cover several changes.
  fix: Send notifications/tools/list_changed after each change, or stop declaring listChanged.

- id: tools.list-changed-on-listen
  level: SHOULD
  revisions: 2026-07-28..
  capability: tools.listChanged
  observe: fixture
  rule: A change to the tool list is announced to every subscription that asked for toolsListChanged.
  spec:
    2026-07-28: server/tools#list-changed-notification
  test: A change is triggered once the subscription is acknowledged with that type. One notification may cover several changes.
  fix: Send notifications/tools/list_changed on each such subscription, or stop declaring listChanged.

- id: tools.list-changed-declared
  level: NOTE
  revisions: 2026-07-28..
  observe: wire
  rule: A server that sends notifications/tools/list_changed declares tools.listChanged.
  spec:
    2026-07-28: server/tools#capabilities
  test: Each such notification is compared with the server's capabilities.
  fix: Set listChanged to true in the tools capability.

- id: tools.list-deterministic-order
  level: SHOULD
  revisions: 2026-07-28..
  capability: tools
  observe: probe
  rule: An unchanged set of tools is always listed in the same order.
  spec:
    2026-07-28: server/tools#capabilities
  test: Several full listings are compared. Any fixed order is allowed.
  fix: Keep tools in an ordered collection, or sort them by name when listing.

- id: tools.listed-callable
  level: SHOULD
  capability: tools
  observe: fixture
  rule: Every listed tool can be called by its name.
  spec:
    2024-11-05: server/tools#calling-tools
  test: Each tool that may be run is called with valid arguments. Only -32601 or an error that calls it unknown counts, and only if it is still listed afterwards.
  fix: Build tools/list and the tools/call dispatcher from one registry.
  needs_tool_call: true

- id: tools.name-length
  level: SHOULD
  revisions: 2025-11-25..
  capability: tools
  observe: wire
  rule: A tool name is 1 to 128 characters long.
  spec:
    2025-11-25: server/tools#tool-names
  test: Read from tools/list, counting characters rather than bytes.
  fix: Rename the tool, and put longer wording in its title or description.

- id: tools.name-charset
  level: SHOULD
  revisions: 2025-11-25..
  capability: tools
  observe: wire
  rule: A tool name has only ASCII letters, digits, underscores, hyphens and dots.
  spec:
    2025-11-25: server/tools#tool-names
  test: Read from tools/list. Any of these characters may come first.
  fix: Replace spaces, slashes and other characters with underscores, and put the display name in title.

- id: tools.name-unique
  level: SHOULD
  capability: tools
  observe: wire
  rule: Each tool has a name of its own.
  spec:
    2024-11-05: server/tools#tool
    2025-11-25: server/tools#tool-names
  test: Names in tools/list are compared exactly, so names that differ in letter case are distinct.
  fix: Rename or remove one of the tools that share the name.

- id: tools.name-case-sensitive
  level: SHOULD
  revisions: 2025-11-25..
  capability: tools
  observe: fixture
  rule: Tool names are matched case-sensitively.
  spec:
    2025-11-25: server/tools#tool-names
  test: A harmless tool is called with its name in other letter case, and must not run. Any kind of error passes.
  fix: Look tools up by their exact name.

- id: tools.unknown-tool-protocol-error
  level: SHOULD
  capability: tools
  observe: probe
  rule: A call to an unknown tool gets a JSON-RPC error rather than a result.
  spec:
    2024-11-05: server/tools#error-handling
  test: An invented name is called. Any error code passes, but a result does not, even with isError.
  fix: Look the tool up before the code that turns failures into isError results, and answer -32602.

- id: tools.unknown-tool-code
  level: SHOULD
  revisions: 2026-07-28..
  capability: tools
  observe: probe
  rule: The error for an unknown tool has code -32602.
  spec:
    2026-07-28: schema#invalidparamserror
  test: An invented name is called, and the code is judged if the answer is an error.
  fix: Answer -32602 for an unknown tool, and keep -32601 for unknown methods.

- id: tools.malformed-call-protocol-error
  level: SHOULD
  capability: tools
  observe: probe
  rule: A tools/call with malformed params gets a JSON-RPC error rather than a result.
  spec:
    2024-11-05: server/tools#error-handling
  test: The name is left out or is not a string, so that no tool can run. Any error code passes.
  fix: Check the request's shape before dispatching, and answer -32602 when it is wrong.

- id: tools.unsupported-call-error
  level: NOTE
  revisions: 2024-11-05..2025-11-25
  observe: probe
  rule: A server without tools refuses tools/call with a JSON-RPC error.
  spec:
    2024-11-05: https://github.com/modelcontextprotocol/modelcontextprotocol/blob/main/schema/2024-11-05/schema.ts
    2025-03-26: https://github.com/modelcontextprotocol/modelcontextprotocol/blob/main/schema/2025-03-26/schema.ts
    2025-06-18: schema#calltoolresult
  test: An invented name is called on a server that does not declare tools. Any error code passes.
  fix: Answer tools/call with -32601.

- id: tools.execution-error-in-result
  level: SHOULD
  capability: tools
  observe: fixture
  rule: A tool that fails while running returns a result with isError set, not a JSON-RPC error.
  spec:
    2024-11-05: server/tools#error-handling
  test: A tool that is known to fail is called.
  fix: Catch the tool's failure, and return its explanation as text content with "isError":true.

- id: tools.invalid-arguments-in-result
  level: SHOULD
  revisions: 2025-11-25..
  capability: tools
  observe: fixture
  rule: A tool that rejects its arguments returns a result with isError set.
  spec:
    2025-11-25: server/tools#error-handling
  test: A fixture or an allowed tool is called with an argument missing or of a wrong type. From 2026-07-28, error -32602 passes too.
  fix: Return validation failures as text content with "isError":true, so that the model can correct its call.
  needs_tool_call: true

- id: tools.inputs-validated
  level: MUST
  capability: tools
  observe: fixture
  rule: A tool validates its arguments before acting.
  spec:
    2024-11-05: server/tools#security-considerations
  test: A fixture or an allowed tool is called with a required argument missing or of a hopeless type. Either kind of error passes, as does a declared default.
  fix: Validate the arguments against inputSchema before running the tool.
  needs_tool_call: true
  replaces: [jsonrpc.request-answered]

- id: tools.access-control
  level: MUST
  capability: tools
  observe: fixture
  rule: A tool runs only for callers who are allowed to use it.
  spec:
    2024-11-05: server/tools#security-considerations
  test: A restricted tool is called with credentials that lack the right. Any refusal passes.
  fix: Check the caller's permission on each tools/call, not only when listing.

- id: tools.rate-limited
  level: MUST
  capability: tools
  observe: none
  rule: Tool calls are rate-limited.
  spec:
    2024-11-05: server/tools#security-considerations
  fix: Limit the calls per caller, in the server or in a gateway before it.
  unchecked: The specification sets no rate, so no burst of calls can show that there is no limit.

- id: tools.outputs-sanitized
  level: MUST
  capability: tools
  observe: none
  rule: Tool output is sanitized.
  spec:
    2024-11-05: server/tools#security-considerations
  fix: Strip secrets and unsafe content from results before returning them.
  unchecked: The specification does not say what sanitizing has to remove.

- id: tools.structured-present
  level: MUST
  revisions: 2025-06-18..
  capability: tools
  observe: wire
  rule: A successful result of a tool with an outputSchema has structuredContent.
  spec:
    2025-06-18: server/tools#output-schema
  test: Results are compared with the tool's listing. Errors, requests for input and task handles are exempt.
  fix: Return structuredContent on every success, or remove the outputSchema.
  needs_tool_call: true

- id: tools.structured-matches-output-schema
  level: MUST
  revisions: 2025-06-18..
  capability: tools
  observe: wire
  rule: A tool's structuredContent conforms to its outputSchema.
  spec:
    2025-06-18: server/tools#output-schema
  test: Successful results are validated in the schema's dialect, without enforcing format. A tool whose schema changes during the run is left out.
  fix: Correct the value or the schema, ideally by generating both from one type.
  needs_tool_call: true

- id: tools.structured-text-fallback
  level: SHOULD
  revisions: 2025-06-18..
  capability: tools
  observe: wire
  rule: A result with structuredContent also has it as text, for clients that read only content.
  spec:
    2025-06-18: server/tools#structured-content
  test: Reported when a successful result has no text block at all. A summary passes too.
  fix: Add a text block that holds the serialized JSON.
  needs_tool_call: true

- id: tools.embedded-resource-capability
  level: SHOULD
  revisions: 2025-06-18..
  capability: tools
  observe: wire
  rule: A server that embeds resources in tool results declares the resources capability.
  spec:
    2025-06-18: server/tools#embedded-resources
  test: Read from tool results with a block of type resource. Resource links do not count.
  fix: Declare and implement resources, or return the data as a text or image block.
  needs_tool_call: true
