- id: completion.capability-declared
  level: MUST
  revisions: 2025-03-26..
  observe: probe
  rule: A server that suggests completions declares the completions capability.
  spec:
    2025-03-26: server/utilities/completion#capabilities
  test: Without the capability, completion/complete must not return any value. An error or an empty list passes.
  fix: Add "completions":{} to the server's capabilities.

- id: completion.answered
  level: SHOULD
  revisions: 2025-03-26..
  capability: completions
  observe: probe
  rule: A server that declares completions answers completion/complete.
  spec:
    2025-03-26: server/utilities/completion#requesting-completions
  test: Arguments of listed prompts and templates are completed. One result passes, even an empty one, while -32601 in its place does not.
  fix: Add a completion/complete handler, or stop declaring the capability.

- id: completion.max-100-values
  level: MUST
  observe: wire
  rule: A completion result has at most 100 values.
  spec:
    2024-11-05: server/utilities/completion#completion-results
  test: The values of each result are counted. The total may be larger.
  fix: Cut the list at 100 values, and set hasMore to true.

- id: completion.total-covers-values
  level: NOTE
  observe: wire
  rule: A completion's total is not less than the number of its values.
  spec:
    2024-11-05: server/utilities/completion#completeresult
  test: Read from results that give a total.
  fix: Set total to the number of all matches, or leave it out.

- id: completion.has-more-consistent
  level: NOTE
  observe: wire
  rule: A completion's hasMore agrees with its total.
  spec:
    2024-11-05: server/utilities/completion#completeresult
  test: Read from results that give both.
  fix: Set hasMore to true exactly when total exceeds the number of values returned.

- id: completion.unsupported-method-not-found
  level: SHOULD
  revisions: 2025-03-26..
  observe: probe
  rule: A server without the completions capability refuses completion/complete with -32601.
  spec:
    2025-03-26: server/utilities/completion#error-handling
  test: A valid request is sent to a server that does not declare completions.
  fix: Answer -32601, or declare the capability.

- id: completion.unknown-prompt
  level: SHOULD
  revisions: 2025-03-26..
  capability: completions
  observe: probe
  rule: A completion request for an unknown prompt gets error -32602.
  spec:
    2025-03-26: server/utilities/completion#error-handling
  test: An invented prompt name is sent to a server that also declares prompts.
  fix: Look the prompt up first, and answer -32602 if there is none.

- id: completion.missing-params
  level: SHOULD
  revisions: 2025-03-26..
  capability: completions
  observe: probe
  rule: A completion request without a required parameter gets error -32602.
  spec:
    2025-03-26: server/utilities/completion#error-handling
  test: Either ref or argument is left out.
  fix: Check for ref and argument before completing, and answer -32602 when one is missing.
  replaces: [jsonrpc.invalid-params]

- id: completion.internal-error-code
  level: SHOULD
  revisions: 2025-03-26..
  capability: completions
  observe: fixture
  rule: A completion request that fails inside the server gets error -32603.
  spec:
    2025-03-26: server/utilities/completion#error-handling
  test: An argument whose completion is known to fail is completed.
  fix: Map unexpected exceptions in completion handlers to -32603.

- id: completion.inputs-validated
  level: SHOULD
  observe: probe
  rule: The server validates the params of a completion request.
  spec:
    2024-11-05: server/utilities/completion#implementation-considerations
  test: An unknown ref type or a malformed argument is sent. Any error or an empty result passes, while suggestions, a crash or a hang do not.
  fix: Check the shape of ref and argument, and answer -32602 when it is wrong.

- id: completion.ranked
  level: NOTE
  observe: none
  rule: Completions are sorted by relevance, with fuzzy matching where it helps.
  spec:
    2024-11-05: server/utilities/completion#implementation-considerations
  fix: Put the best matches first.
  unchecked: Only the server can say what is relevant, so any order can be right.

- id: completion.rate-limited
  level: NOTE
  observe: none
  rule: Completion requests are rate-limited.
  spec:
    2024-11-05: server/utilities/completion#implementation-considerations
  fix: Limit the completion requests per caller.
  unchecked: The specification sets no rate, so no burst of requests can show that there is no limit.

- id: completion.no-disclosure
  level: MUST
  observe: fixture
  rule: Completions reveal nothing that the caller may not see.
  spec:
    2024-11-05: server/utilities/completion#security
  test: A protected value must not be suggested to credentials that lack the right. An empty result or a refusal passes.
  fix: Filter suggestions by the caller's permissions.
