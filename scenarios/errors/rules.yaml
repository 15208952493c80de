- id: errors.message-concise
  level: NOTE
  observe: wire
  rule: An error message is a single brief sentence.
  spec:
    2024-11-05: https://github.com/modelcontextprotocol/modelcontextprotocol/blob/main/schema/2024-11-05/schema.ts
    2025-03-26: https://github.com/modelcontextprotocol/modelcontextprotocol/blob/main/schema/2025-03-26/schema.ts
    2025-06-18: schema#jsonrpcerror
    2025-11-25: schema#error
  test: Only plain cases are noted, such as a stack trace or a validation dump in the message.
  fix: Keep the message to one line, and move details into error.data.

- id: errors.jsonrpc-reserved-range
  level: SHOULD
  observe: wire
  rule: Error codes from -32768 to -32100 are not used, apart from the five that JSON-RPC defines.
  spec:
    2024-11-05: https://www.jsonrpc.org/specification#error_object
    2026-07-28: basic/index#error-codes
  test: Read from all errors. The defined codes are -32700 and -32600 to -32603.
  fix: Give your own errors codes outside -32768 to -32000.

- id: errors.legacy-range-no-new-codes
  level: MUST
  revisions: 2026-07-28..
  observe: none
  rule: The server defines no new error code from -32019 to -32000.
  spec:
    2026-07-28: basic/index#error-codes
  fix: Give new errors codes outside -32768 to -32000.
  unchecked: Codes already in use stay legal, and a message does not show when its code was introduced.

- id: errors.legacy-range-avoided
  level: NOTE
  revisions: 2026-07-28..
  observe: none
  rule: A new server keeps clear of error codes -32019 to -32000.
  spec:
    2026-07-28: basic/index#error-codes
  fix: Use a standard JSON-RPC code, or one outside -32768 to -32000.
  unchecked: The advice is for new implementations only, and a client cannot tell how old one is.

- id: errors.mcp-range-undefined
  level: MUST
  revisions: 2026-07-28..
  observe: wire
  rule: Of the error codes -32099 to -32020, only -32020, -32021 and -32022 are used.
  spec:
    2026-07-28: basic/index#error-codes
  test: Read from all errors of this revision.
  fix: Move your own codes out of this range, which belongs to the specification.

- id: errors.mcp-code-meaning
  level: MUST
  revisions: 2026-07-28..
  observe: wire
  rule: Errors -32020, -32021 and -32022 mean only a header fault, a missing client capability and an unsupported version.
  spec:
    2026-07-28: basic/index#error-codes
  test: Reported when the request plainly lacks the fault that the code names. A request with several faults may get the code of any.
  fix: Use these three codes for their defined causes, and other codes for everything else.

- id: errors.retired-codes
  level: MUST
  revisions: 2026-07-28..
  observe: wire
  rule: The retired error codes -32002 and -32042 are not used.
  spec:
    2026-07-28: basic/index#error-codes
  test: Read from all errors of this revision. Both codes stay legal towards clients of older revisions.
  fix: Report a missing resource with -32602, and ask for URL elicitation with an input_required result.

- id: errors.unadvertised-method
  level: SHOULD
  revisions: 2026-07-28..
  observe: probe
  rule: A method of a capability that the server does not advertise is refused with -32601.
  spec:
    2026-07-28: schema#methodnotfounderror
  test: The list method of a capability missing from server/discover is called, and the code of a refusal is judged.
  fix: Treat the methods of features that you do not offer as unknown methods.
