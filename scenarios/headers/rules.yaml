- id: headers.version-invalid-400
  level: MUST
  revisions: 2025-06-18..2025-11-25
  transports: [http]
  observe: probe
  rule: A request with an invalid or unsupported MCP-Protocol-Version header gets status 400.
  spec:
    2025-06-18: basic/transports#protocol-version-header
  test: After the handshake, the header is sent with nonsense and with an impossible date. Any body is allowed.
  fix: Check the header against your supported versions on every request after initialize.

- id: headers.version-absent-default
  level: SHOULD
  revisions: 2025-06-18..2025-11-25
  transports: [http]
  observe: probe
  rule: A request without MCP-Protocol-Version is taken as 2025-03-26 when nothing else gives the version.
  spec:
    2025-06-18: basic/transports#protocol-version-header
  test: The header is left out after the handshake. A refusal counts only from a sessionless server that supports 2025-03-26.
  fix: When the header is missing, use the session's version, or else 2025-03-26.

- id: headers.version-missing
  level: MUST
  revisions: 2026-07-28..
  transports: [http]
  observe: probe
  rule: A request without MCP-Protocol-Version is refused, unless the server supports revisions before 2025-06-18.
  spec:
    2026-07-28: basic/transports/streamable-http#protocol-version-header
  test: Only this header is left out of a valid request. A server for older clients may treat it as 2025-03-26.
  fix: Answer 400 with error -32020 when the header is missing.

- id: headers.version-mismatch
  level: MUST
  revisions: 2026-07-28..
  transports: [http]
  observe: probe
  rule: A request is refused when its MCP-Protocol-Version header and the version in _meta disagree.
  spec:
    2026-07-28: basic/transports/streamable-http#protocol-version-header
  test: The header names an older revision, then each side in turn an impossible one. Error -32022 passes as well as -32020.
  fix: Compare the header with _meta, and answer 400 with error -32020 when they differ.

- id: headers.method-missing
  level: MUST
  revisions: 2026-07-28..
  transports: [http]
  observe: probe
  rule: A request that lacks the Mcp-Method header is refused.
  spec:
    2026-07-28: basic/transports/streamable-http#server-validation
  test: Only this header is left out of a valid request. Notifications do not need it.
  fix: Answer 400 with error -32020 when Mcp-Method is missing.

- id: headers.method-mismatch
  level: MUST
  revisions: 2026-07-28..
  transports: [http]
  observe: probe
  rule: A request is refused when its Mcp-Method header and its method disagree.
  spec:
    2026-07-28: basic/transports/streamable-http#server-validation
  test: The header names another method, then the right one in other letter case.
  fix: Compare Mcp-Method with the body, case-sensitively, and answer 400 with error -32020 when they differ.

- id: headers.name-missing
  level: MUST
  revisions: 2026-07-28..
  transports: [http]
  observe: probe
  rule: A tools/call, resources/read or prompts/get that lacks the Mcp-Name header is refused.
  spec:
    2026-07-28: basic/transports/streamable-http#server-validation
  test: Only this header is left out. A not-found error for an invented name gives no verdict.
  fix: Answer 400 with error -32020 when Mcp-Name is missing on these three methods.

- id: headers.name-mismatch
  level: MUST
  revisions: 2026-07-28..
  transports: [http]
  observe: probe
  rule: A request is refused when its Mcp-Name header and the name or URI in its params disagree.
  spec:
    2026-07-28: basic/transports/streamable-http#server-validation
  test: The body names a listed item and the header something else, plainly or in base64. Letter case matters.
  fix: Compare Mcp-Name with params.name or params.uri, and answer 400 with error -32020 when they differ.

- id: headers.name-base64-decoded
  level: MUST
  revisions: 2026-07-28..
  transports: [http]
  observe: probe
  rule: An Mcp-Name in the form =?base64?...?= is decoded before being compared with the body.
  spec:
    2026-07-28: basic/transports/streamable-http#value-encoding
  test: A correctly encoded name is sent, and must not get -32020. A not-found error passes.
  fix: Strip the wrapper and decode the base64 as UTF-8 before comparing.
  replaces: [errors.mcp-code-meaning]

- id: headers.invalid-characters
  level: MUST
  revisions: 2026-07-28..
  transports: [http]
  observe: probe
  rule: A request is refused when a standard MCP header has characters that need base64 encoding.
  spec:
    2026-07-28: basic/transports/streamable-http#server-validation
  test: Mcp-Name repeats a non-ASCII name raw, in UTF-8 and in Latin-1. A bare 400 or a closed connection passes, and a not-found error counts only from a server that checks the header before the name.
  fix: Answer 400 with error -32020 when such a header has anything but visible ASCII, spaces and tabs.

- id: headers.rejection-400
  level: MUST
  revisions: 2026-07-28..
  transports: [http]
  observe: probe
  rule: A request that fails header validation gets status 400.
  spec:
    2026-07-28: basic/transports/streamable-http#server-validation
  test: Read from the refusals of requests that have one missing, mismatched or malformed header.
  fix: Validate headers before starting the HTTP response, and refuse with status 400.

- id: headers.rejection-code
  level: MUST
  revisions: 2026-07-28..
  transports: [http]
  observe: probe
  rule: A request that fails header validation gets error -32020.
  spec:
    2026-07-28: basic/transports/streamable-http#server-validation
  test: Read from the refusals of requests with one header fault. A bare 400 that may come from a gateway or the HTTP stack gives no verdict.
  fix: Put a JSON-RPC error with code -32020 in the body of the refusal.

- id: headers.names-case-insensitive
  level: MUST
  revisions: 2026-07-28..
  transports: [http]
  observe: probe
  rule: Header names are matched without regard to letter case.
  spec:
    2026-07-28: basic/transports/streamable-http#case-sensitivity
  test: A valid request is sent with header names in lower case and in Title-Case, and must fare the same.
  fix: Look headers up through a case-insensitive map.
  replaces: [errors.mcp-code-meaning]

- id: headers.param-mismatch
  level: MUST
  revisions: 2026-07-28..
  transports: [http]
  capability: tools
  observe: fixture
  rule: A tool call is refused when an Mcp-Param header and its x-mcp-header argument disagree.
  spec:
    2026-07-28: basic/transports/streamable-http#server-behavior-for-custom-headers
  test: An annotated tool is called with a different value in the header. Undeclared Mcp-Param headers are not judged.
  fix: Compare each annotated argument with its header before running the tool, and answer 400 with error -32020.

- id: headers.param-missing
  level: MUST
  revisions: 2026-07-28..
  transports: [http]
  capability: tools
  observe: fixture
  rule: A tool call is refused when an x-mcp-header argument has a value but no Mcp-Param header.
  spec:
    2026-07-28: basic/transports/streamable-http#server-behavior-for-custom-headers
  test: An annotated tool is called with the argument set and only its header left out.
  fix: Require the header for each annotated argument that has a value, nested ones too.

- id: headers.param-absent-accepted
  level: MUST
  revisions: 2026-07-28..
  transports: [http]
  capability: tools
  observe: fixture
  rule: No Mcp-Param header is required for an argument that is null or absent.
  spec:
    2026-07-28: basic/transports/streamable-http#server-behavior-for-custom-headers
  test: An optional annotated argument and its header are left out, and must not get -32020. A refusal by the input schema is allowed.
  fix: Skip the header check when the argument is null or missing.
  replaces: [errors.mcp-code-meaning]

- id: headers.param-base64-decoded
  level: MUST
  revisions: 2026-07-28..
  transports: [http]
  capability: tools
  observe: fixture
  rule: An Mcp-Param value in the form =?base64?...?= is decoded before being compared with its argument.
  spec:
    2026-07-28: basic/transports/streamable-http#value-encoding
  test: Non-ASCII, space-padded and wrapper-like strings are sent encoded, and must not get -32020.
  fix: Strip the wrapper and decode the base64 once, as UTF-8, before comparing.
  replaces: [errors.mcp-code-meaning]

- id: headers.param-invalid-characters
  level: MUST
  revisions: 2026-07-28..
  transports: [http]
  capability: tools
  observe: fixture
  rule: A tool call is refused when a declared Mcp-Param header has characters that need base64 encoding.
  spec:
    2026-07-28: basic/transports/streamable-http#server-behavior-for-custom-headers
  test: The header repeats a non-ASCII argument raw, in UTF-8 and in Latin-1. A bare 400 or a closed connection passes.
  fix: Answer 400 with error -32020 when such a header has anything but visible ASCII, spaces and tabs.

- id: headers.param-integer-numeric
  level: SHOULD
  revisions: 2026-07-28..
  transports: [http]
  capability: tools
  observe: fixture
  rule: An integer argument is compared with its Mcp-Param header by numeric value.
  spec:
    2026-07-28: basic/transports/streamable-http#server-validation
  test: One side says 42 and the other 42.0, which must not get -32020.
  fix: Parse the header as a number before comparing it with an integer argument.

- id: headers.annotation-token
  level: MUST
  revisions: 2026-07-28..
  capability: tools
  observe: wire
  rule: An x-mcp-header value is a non-empty HTTP token.
  spec:
    2026-07-28: server/tools#x-mcp-header
  test: Read from the input schemas in tools/list. Data under default, const, enum or examples is not judged.
  fix: Use a name made of letters, digits and hyphens, such as Region.

- id: headers.annotation-unique
  level: MUST
  revisions: 2026-07-28..
  capability: tools
  observe: wire
  rule: The x-mcp-header values of one tool are distinct, ignoring letter case.
  spec:
    2026-07-28: server/tools#x-mcp-header
  test: Compared within each input schema, nested properties included. Different tools may share a value.
  fix: Give each annotated parameter of the tool its own header name.

- id: headers.annotation-primitive
  level: MUST
  revisions: 2026-07-28..
  capability: tools
  observe: wire
  rule: Only string, integer and boolean parameters have x-mcp-header.
  spec:
    2026-07-28: server/tools#x-mcp-header
  test: The types number, object and array break it. An allowed type may also be nullable.
  fix: Remove the annotation, or change the parameter to one of these types.

- id: headers.annotation-reachable
  level: MUST
  revisions: 2026-07-28..
  capability: tools
  observe: wire
  rule: A parameter with x-mcp-header is reached from the schema's root through properties alone.
  spec:
    2026-07-28: server/tools#x-mcp-header
  test: Nested objects are allowed. An annotation on the root, or under items, $defs, composition or conditional keywords, is not.
  fix: Declare the annotated parameter inline under properties, or remove the annotation.

- id: headers.annotation-not-sensitive
  level: NOTE
  revisions: 2026-07-28..
  capability: tools
  observe: none
  rule: Secrets and personal data are not mirrored into headers with x-mcp-header.
  spec:
    2026-07-28: server/tools#x-mcp-header
  fix: Remove x-mcp-header from passwords, tokens and personal data, which proxies could read and log.
  unchecked: A schema does not say whether a parameter is sensitive.
