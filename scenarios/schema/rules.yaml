- id: schema.messages-match
  level: MUST
  observe: wire
  rule: Every message matches the revision's schema for its method or result.
  spec:
    2024-11-05: basic/index#schema
  test: Each message is validated against the definition for its method. Extra members are allowed, null for an optional member is not.
  fix: Correct the member that the finding names, and omit optional members that have no value.

- id: schema.embedded-valid
  level: MUST
  revisions: 2025-11-25..
  observe: wire
  rule: Every JSON Schema that the server publishes is valid in its dialect, which is 2020-12 unless $schema names another.
  spec:
    2025-11-25: basic/index#schema-validation
  test: Tool and elicitation schemas are checked against their meta-schema, offline, and their local references must resolve. Unknown keywords are allowed, and an unknown dialect gives no verdict.
  fix: Correct the keyword that the finding names, or set $schema to the dialect that you wrote.

- id: schema.embedded-valid-legacy
  level: SHOULD
  revisions: 2024-11-05..2025-06-18
  capability: tools
  observe: wire
  rule: A tool's input and output schemas are valid JSON Schema.
  spec:
    2024-11-05: server/tools#tool
  test: The dialect in $schema is used. Without one, validity in draft-04, draft-07, 2019-09 or 2020-12 is enough. Local references must resolve.
  fix: Correct the keyword that the finding names.

- id: schema.default-dialect-applied
  level: MUST
  revisions: 2025-11-25..
  observe: fixture
  rule: A schema without $schema is evaluated as JSON Schema 2020-12.
  spec:
    2025-11-25: basic/index#implementation-requirements
  test: A tool whose schema needs a 2020-12 keyword gets one good and one bad value. The refusal may be an error or an isError result.
  fix: Use a validator that supports 2020-12, and make that its default dialect.

- id: schema.declared-dialect-applied
  level: MUST
  revisions: 2025-11-25..
  observe: fixture
  rule: A schema with $schema is evaluated in the dialect that it names.
  spec:
    2025-11-25: basic/index#implementation-requirements
  test: A tool with a schema in an older dialect gets one good and one bad value. A tool that refuses both, as it may if the dialect is unsupported, gives no verdict.
  fix: Choose the validator from $schema, or rewrite the schema in 2020-12.

- id: schema.unsupported-dialect-error
  level: MUST
  revisions: 2025-11-25..
  observe: none
  rule: A schema in an unsupported dialect leads to an error that says so.
  spec:
    2025-11-25: basic/index#implementation-requirements
  fix: Return an error naming the dialect instead of evaluating the schema as another one.
  unchecked: The core protocol gives a client no way to send the server a schema.

- id: schema.prefer-2020-12
  level: NOTE
  revisions: 2025-11-25..
  observe: wire
  rule: Published schemas are written in JSON Schema 2020-12.
  spec:
    2025-11-25: basic/index#schema-dialect
  test: Read from $schema, whose absence means 2020-12. Other dialects are legal.
  fix: Set your schema generator's target to 2020-12.

- id: schema.dialects-documented
  level: NOTE
  revisions: 2025-11-25..
  observe: none
  rule: The supported JSON Schema dialects are documented.
  spec:
    2025-11-25: basic/index#implementation-requirements
  fix: List the dialects that you support in the server's documentation.
  unchecked: A client cannot read the server's documentation.

- id: schema.no-network-ref-fetch
  level: MUST
  revisions: 2026-07-28..
  observe: fixture
  rule: A $ref to a network address is not fetched unless the operator has opted in.
  spec:
    2026-07-28: basic/index#ref-resolution
  test: A tool whose schema refers to a watched address is listed and called, and nothing may connect. Publishing such a $ref is allowed.
  fix: Turn off remote reference resolution in your validator.
  unchecked: It would take a tool whose schema refers to an address that we listen on, and a client cannot hand the server a schema.

- id: schema.ref-fetch-guarded
  level: NOTE
  revisions: 2026-07-28..
  observe: none
  rule: Opt-in fetching of a remote $ref is limited by host, time and size, and is logged.
  spec:
    2026-07-28: basic/index#ref-resolution
  fix: Fetch only from allowed hosts, with a timeout and a size limit, and log each URI.
  unchecked: These settings and logs cannot be seen by a client.

- id: schema.unresolved-ref-rejected
  level: SHOULD
  revisions: 2026-07-28..
  observe: fixture
  rule: A schema whose external $ref cannot be resolved is rejected rather than passing every value.
  spec:
    2026-07-28: basic/index#ref-resolution
  test: A call that reaches such a reference must not succeed. Any error, an isError result or not listing the tool passes.
  fix: Treat an unresolved reference as a validation failure, or inline it under $defs.

- id: schema.validation-bounded
  level: NOTE
  revisions: 2026-07-28..
  observe: none
  rule: Evaluating a schema is bounded in depth, size or time.
  spec:
    2026-07-28: basic/index#composition-keyword-resource-use
  fix: Cap the schema depth, the number of subschemas or the validation time.
  unchecked: The specification sets no bound, and a client cannot send a schema to try one.
