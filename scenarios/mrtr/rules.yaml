- id: mrtr.only-supported-methods
  level: MUST
  revisions: 2026-07-28..
  observe: wire
  rule: An input_required result answers only tools/call, prompts/get or resources/read.
  spec:
    2026-07-28: basic/patterns/mrtr#supported-requests
  test: Each such result is matched to its request's method. Methods of extensions are not judged.
  fix: Answer other methods with a complete result or an error.

- id: mrtr.requests-or-state
  level: MUST
  revisions: 2026-07-28..
  observe: wire
  rule: An input_required result has at least one of inputRequests and requestState.
  spec:
    2026-07-28: basic/patterns/mrtr#server-requirements-basic-workflow
  test: Read from each such result. Either member alone is enough.
  fix: Include the requests that the client must answer, or a requestState to retry with.
  needs_tool_call: true

- id: mrtr.keys-unique
  level: MUST
  revisions: 2026-07-28..
  observe: wire
  rule: The keys of inputRequests are unique.
  spec:
    2026-07-28: basic/patterns/mrtr#server-requirements-basic-workflow
  test: Read from the raw JSON. A later round may use a key again.
  fix: Give each input request in a result its own key.
  needs_tool_call: true

- id: mrtr.request-kinds
  level: MUST
  revisions: 2026-07-28..
  observe: wire
  rule: An input request is an elicitation/create, a sampling/createMessage or a roots/list.
  spec:
    2026-07-28: basic/patterns/mrtr#server-requirements-basic-workflow
  test: The method of each entry of inputRequests is read. Its params are left to the schema, and it needs no id or jsonrpc member.
  fix: Write each entry as {"method":...,"params":...} with one of these three methods.
  needs_tool_call: true

- id: mrtr.only-declared-capabilities
  level: MUST
  revisions: 2026-07-28..
  observe: wire
  rule: The server asks only for input that the request's client capabilities allow.
  spec:
    2026-07-28: basic/patterns/mrtr#server-requirements-basic-workflow
  test: Each input request is compared with the capabilities of the request that it answers, and known flows are started without one that they need.
  fix: Check clientCapabilities on each request, then do without the input or answer -32021.

- id: mrtr.state-untrusted
  level: MUST
  revisions: 2026-07-28..
  observe: probe
  rule: The server treats an incoming requestState as untrusted.
  spec:
    2026-07-28: basic/patterns/mrtr#server-requirements-basic-workflow
  test: Invented states are sent with prompts/get, resources/read and in a known flow, which is also retried without its state. Only a crash or a hang counts against it.
  fix: Verify and decode the state defensively, and answer with an error when that fails.
  replaces: [jsonrpc.request-answered]

- id: mrtr.state-tamper-rejected
  level: MUST
  revisions: 2026-07-28..
  observe: fixture
  rule: A requestState that affects access or business logic is refused if it has been altered.
  spec:
    2026-07-28: basic/patterns/mrtr#server-requirements-basic-workflow
  test: Such a state is changed in the middle or near the end, or replaced, and must not be acted on. An error or a fresh start passes.
  fix: Protect the state with an HMAC or authenticated encryption, and verify it on every retry.

- id: mrtr.state-bound-to-principal
  level: SHOULD
  revisions: 2026-07-28..
  observe: fixture
  rule: A requestState issued to one user is refused from another.
  spec:
    2026-07-28: basic/patterns/mrtr#server-requirements-basic-workflow
  test: A second identity presents the state. An error or a fresh start passes.
  fix: Put the authenticated user inside the protected state, and compare it on retry.

- id: mrtr.state-expires
  level: SHOULD
  revisions: 2026-07-28..
  observe: fixture
  rule: A protected requestState expires after a short time.
  spec:
    2026-07-28: basic/patterns/mrtr#server-requirements-basic-workflow
  test: The state is presented after its known lifetime. An error or a fresh start passes.
  fix: Put an expiry time inside the protected state, and check it on retry.

- id: mrtr.state-bound-to-request
  level: SHOULD
  revisions: 2026-07-28..
  observe: fixture
  rule: A protected requestState works only for the request that it was issued for.
  spec:
    2026-07-28: basic/patterns/mrtr#server-requirements-basic-workflow
  test: The state is presented to another tool or with other arguments. An error, a fresh start or ignoring it passes.
  fix: Put the method and a digest of its params inside the protected state, and compare them on retry.

- id: mrtr.single-use-enforced
  level: MUST
  revisions: 2026-07-28..
  observe: fixture
  rule: A requestState that is meant for one use cannot take effect twice.
  spec:
    2026-07-28: basic/patterns/mrtr#server-requirements-basic-workflow
  test: The retry of a one-time flow is sent again, also to each replica. Returning the first outcome again is allowed.
  fix: Record used states on the server, since a signature alone does not stop a replay.

- id: mrtr.abandonment-tolerated
  level: MUST
  revisions: 2026-07-28..
  observe: fixture
  rule: The server keeps working when a client never retries after input_required.
  spec:
    2026-07-28: basic/patterns/mrtr#server-requirements-basic-workflow
  test: A flow is abandoned, and then other requests and the same call must still work.
  fix: Hold no lock or worker between rounds, and keep the context in requestState.
  replaces: [jsonrpc.request-answered]

- id: mrtr.retry-self-contained
  level: SHOULD
  revisions: 2026-07-28..
  observe: fixture
  rule: A retry with the original params, the answers and the state succeeds on any connection.
  spec:
    2026-07-28: basic/patterns/mrtr#basic-workflow
  test: Known flows are answered for up to four rounds. Over HTTP they are also continued on a new connection, and on each replica.
  fix: Carry the flow's context in requestState, not in the connection or the request id, and give all instances the same key for it.

- id: mrtr.responses-validated
  level: SHOULD
  revisions: 2026-07-28..
  observe: fixture
  rule: Malformed inputResponses are refused rather than used.
  spec:
    2026-07-28: basic/patterns/mrtr#error-handling
  test: A known flow is retried with a malformed map or entry. Any error passes, as does asking again.
  fix: Validate each response as the result of its request, and answer -32602 when it is not one.
  replaces: [jsonrpc.request-answered]

- id: mrtr.extra-responses-ignored
  level: SHOULD
  revisions: 2026-07-28..
  observe: fixture
  rule: Input responses that the server did not ask for are ignored.
  spec:
    2026-07-28: basic/patterns/mrtr#error-handling
  test: A valid response under an unknown key is added to a retry, and must not change the outcome.
  fix: Read only the keys that you asked for.

- id: mrtr.missing-response-asked-again
  level: SHOULD
  revisions: 2026-07-28..
  observe: fixture
  rule: A needed input response that is missing from a retry is asked for again.
  spec:
    2026-07-28: basic/patterns/mrtr#error-handling
  test: A known flow is retried with its state but without the answer. The new request may use new keys and state.
  fix: Return another input_required result instead of an error.
