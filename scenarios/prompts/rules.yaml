- id: prompts.capability-declared
  level: MUST
  observe: probe
  rule: A server that has prompts declares the prompts capability.
  spec:
    2024-11-05: server/prompts#capabilities
  test: Without the capability, prompts/list must not return any prompt. An error or an empty list passes.
  fix: Add "prompts":{} to the server's capabilities.

- id: prompts.list-answered
  level: MUST
  revisions: 2026-07-28..
  capability: prompts
  observe: probe
  rule: A server that declares prompts answers prompts/list with those available to the caller.
  spec:
    2026-07-28: server/prompts#capabilities
  test: The first page is requested. An empty list passes, while -32601 or silence does not.
  fix: Add a prompts/list handler, or stop declaring the capability.
  replaces: [jsonrpc.request-answered]

- id: prompts.list-answered-legacy
  level: SHOULD
  revisions: 2024-11-05..2025-11-25
  capability: prompts
  observe: probe
  rule: A server that declares prompts answers prompts/list.
  spec:
    2024-11-05: server/prompts#listing-prompts
  test: The first page is requested. An empty list passes, while -32601 or silence does not.
  fix: Add a prompts/list handler, or stop declaring the capability.

- id: prompts.list-same-across-connections
  level: MUST
  revisions: 2026-07-28..
  capability: prompts
  observe: probe
  rule: Every connection with the same credentials sees the same prompts.
  spec:
    2026-07-28: server/prompts#capabilities
  test: Over HTTP, two connections take turns listing, and only a steady difference counts.
  fix: Derive the list from the server's data and the request's credentials, never from the connection.

- id: prompts.list-no-side-effects
  level: MUST
  revisions: 2026-07-28..
  capability: prompts
  observe: fixture
  rule: A request does not change which prompts its own connection sees.
  spec:
    2026-07-28: server/prompts#capabilities
  test: Over HTTP, a tool adds a prompt, and another connection must list it too.
  fix: Apply changes to the list for every connection, or tie them to credentials.

- id: prompts.list-changed-sent
  level: SHOULD
  revisions: 2024-11-05..2025-11-25
  capability: prompts.listChanged
  observe: fixture
  rule: A server that declares prompts.listChanged notifies the client when its prompt list changes.
  spec:
    2024-11-05: server/prompts#list-changed-notification
  test: A change is triggered with every stream open. One notification may cover several changes.
  fix: Send notifications/prompts/list_changed after each change, or stop declaring listChanged.

- id: prompts.list-changed-on-listen
  level: SHOULD
  revisions: 2026-07-28..
  capability: prompts.listChanged
  observe: fixture
  rule: A change to the prompt list is announced to every subscription that asked for promptsListChanged.
  spec:
    2026-07-28: server/prompts#list-changed-notification
  test: A change is triggered once the subscription is acknowledged with that type. One notification may cover several changes.
  fix: Send notifications/prompts/list_changed on each such subscription, or stop declaring listChanged.

- id: prompts.list-changed-declared
  level: NOTE
  revisions: 2026-07-28..
  observe: wire
  rule: A server that sends notifications/prompts/list_changed declares prompts.listChanged.
  spec:
    2026-07-28: server/prompts#capabilities
  test: Each such notification is compared with the server's capabilities.
  fix: Set listChanged to true in the prompts capability.

- id: prompts.name-unique
  level: SHOULD
  capability: prompts
  observe: wire
  rule: Each prompt has a name of its own.
  spec:
    2024-11-05: server/prompts#prompt
  test: Names on a page of prompts/list are compared exactly. A prompt may share its name with a tool.
  fix: Rename or remove one of the prompts that share the name.

- id: prompts.listed-gettable
  level: SHOULD
  capability: prompts
  observe: probe
  rule: Every listed prompt can be fetched by its name.
  spec:
    2024-11-05: server/prompts#getting-a-prompt
  test: A sample is fetched. Only -32601, or -32602 for a prompt that takes no arguments and is still listed, counts against it.
  fix: Build prompts/list and the prompts/get dispatcher from one registry.

- id: prompts.unknown-name
  level: SHOULD
  capability: prompts
  observe: probe
  rule: A request for an unknown prompt gets error -32602.
  spec:
    2024-11-05: server/prompts#error-handling
  test: An invented name is sent to prompts/get.
  fix: Answer -32602 when no prompt has the name.

- id: prompts.missing-argument
  level: SHOULD
  capability: prompts
  observe: probe
  rule: A prompts/get that lacks a required argument gets error -32602.
  spec:
    2024-11-05: server/prompts#error-handling
  test: An argument listed as required is left out. Asking the user for it is allowed too.
  fix: Check required arguments before building the prompt, and answer -32602 for a missing one.

- id: prompts.arguments-validated
  level: SHOULD
  capability: prompts
  observe: probe
  rule: The server validates a prompt's arguments before using them.
  spec:
    2024-11-05: server/prompts#implementation-considerations
  test: The arguments member is sent as something other than an object. Any error passes, while a crash, a hang or success without a required argument does not.
  fix: Check that arguments is an object of strings, and answer -32602 otherwise.

- id: prompts.internal-error-code
  level: SHOULD
  capability: prompts
  observe: fixture
  rule: A prompt request that fails inside the server gets error -32603.
  spec:
    2024-11-05: server/prompts#error-handling
  test: A prompt that is known to fail is fetched.
  fix: Map unexpected exceptions in prompt handlers to -32603.

- id: prompts.injection-guarded
  level: MUST
  capability: prompts
  observe: none
  rule: Prompt inputs and outputs are validated against injection and unauthorized access to resources.
  spec:
    2024-11-05: server/prompts#security
  fix: Treat arguments as untrusted, and check permission for each resource that a prompt includes.
  unchecked: The specification gives no criterion, and repeating an argument in a prompt is normal.
