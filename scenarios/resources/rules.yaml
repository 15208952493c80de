- id: resources.capability-declared
  level: MUST
  observe: probe
  rule: A server that has resources declares the resources capability.
  spec:
    2024-11-05: server/resources#capabilities
  test: Without the capability, resources/list must not return any resource. An error or an empty list passes.
  fix: Add "resources":{} to the server's capabilities.

- id: resources.list-answered
  level: MUST
  revisions: 2026-07-28..
  capability: resources
  observe: probe
  rule: A server that declares resources answers resources/list with those available to the caller.
  spec:
    2026-07-28: server/resources#capabilities
  test: The first page is requested. An empty list passes, while -32601 or silence does not.
  fix: Add a resources/list handler, or stop declaring the capability.
  replaces: [jsonrpc.request-answered]

- id: resources.list-answered-legacy
  level: SHOULD
  revisions: 2024-11-05..2025-11-25
  capability: resources
  observe: probe
  rule: A server that declares resources answers resources/list.
  spec:
    2024-11-05: server/resources#listing-resources
  test: The first page is requested. An empty list passes, while -32601 or silence does not.
  fix: Add a resources/list handler, or stop declaring the capability.

- id: resources.list-same-across-connections
  level: MUST
  revisions: 2026-07-28..
  capability: resources
  observe: probe
  rule: Every connection with the same credentials sees the same resources.
  spec:
    2026-07-28: server/resources#capabilities
  test: Over HTTP, two connections take turns listing, and only a steady difference counts.
  fix: Derive the list from the server's data and the request's credentials, never from the connection.

- id: resources.list-no-side-effects
  level: MUST
  revisions: 2026-07-28..
  capability: resources
  observe: fixture
  rule: A request does not change which resources its own connection sees.
  spec:
    2026-07-28: server/resources#capabilities
  test: Over HTTP, a tool adds a resource, and another connection must list it too.
  fix: Apply changes to the list for every connection, or tie them to credentials.

- id: resources.list-changed-sent
  level: SHOULD
  revisions: 2024-11-05..2025-11-25
  capability: resources.listChanged
  observe: fixture
  rule: A server that declares resources.listChanged notifies the client when its resource list changes.
  spec:
    2024-11-05: server/resources#list-changed-notification
  test: A change is triggered with every stream open. One notification may cover several changes.
  fix: Send notifications/resources/list_changed after each change, or stop declaring listChanged.

- id: resources.list-changed-on-listen
  level: SHOULD
  revisions: 2026-07-28..
  capability: resources.listChanged
  observe: fixture
  rule: A change to the resource list is announced to every subscription that asked for resourcesListChanged.
  spec:
    2026-07-28: server/resources#list-changed-notification
  test: A change is triggered once the subscription is acknowledged with that type. One notification may cover several changes.
  fix: Send notifications/resources/list_changed on each such subscription, or stop declaring listChanged.

- id: resources.list-changed-declared
  level: NOTE
  revisions: 2026-07-28..
  observe: wire
  rule: A server that sends notifications/resources/list_changed declares resources.listChanged.
  spec:
    2026-07-28: server/resources#capabilities
  test: Each such notification is compared with the server's capabilities.
  fix: Set listChanged to true in the resources capability.

- id: resources.templates-list-answered
  level: NOTE
  capability: resources
  observe: probe
  rule: A server that declares resources answers resources/templates/list.
  spec:
    2024-11-05: server/resources#resource-templates
  test: The first page is requested. An empty list passes.
  fix: Add a handler, which returns an empty resourceTemplates array if you have none.

- id: resources.listed-readable
  level: SHOULD
  capability: resources
  observe: probe
  rule: Every listed resource can be read by its URI.
  spec:
    2024-11-05: server/resources#reading-resources
  test: A sample is read, without http and https URIs. Only -32601, or not-found for a URI that is still listed, counts against it.
  fix: Make resources/read accept each URI exactly as resources/list spells it.

- id: resources.uri-unique
  level: SHOULD
  capability: resources
  observe: wire
  rule: Each listed resource has a URI of its own.
  spec:
    2024-11-05: server/resources#resource
  test: URIs on a page of resources/list are compared exactly. Names may repeat.
  fix: List each resource once, and give different resources different URIs.

- id: resources.uri-well-formed
  level: SHOULD
  observe: wire
  rule: A resource URI is a valid RFC 3986 URI with a scheme.
  spec:
    2024-11-05: server/resources
  test: Read from listings, contents, links and update notifications. Any scheme is allowed, with or without an authority.
  fix: Start the URI with a scheme, and percent-encode spaces and non-ASCII characters.

- id: resources.custom-scheme-rfc3986
  level: MUST
  revisions: 2025-06-18..
  observe: wire
  rule: A custom URI scheme has a name that is valid under RFC 3986.
  spec:
    2025-06-18: server/resources#custom-uri-schemes
  test: Read from the part before the first colon. Templates and URIs echoed from the client are not judged.
  fix: Start the scheme with a letter, and follow it only with letters, digits, "+", "-" or ".".
  replaces: [resources.uri-well-formed]

- id: resources.template-rfc6570
  level: SHOULD
  capability: resources
  observe: wire
  rule: A uriTemplate is a valid RFC 6570 template.
  spec:
    2024-11-05: server/resources#resource-templates
  test: Read from resources/templates/list. All four levels are allowed, as is a template without variables.
  fix: Balance the braces, and name variables with letters, digits and underscores.

- id: resources.template-mime-uniform
  level: NOTE
  capability: resources
  observe: fixture
  rule: A template has a mimeType only if all its resources are of that type.
  spec:
    2024-11-05: https://github.com/modelcontextprotocol/modelcontextprotocol/blob/main/schema/2024-11-05/schema.ts
    2025-03-26: https://github.com/modelcontextprotocol/modelcontextprotocol/blob/main/schema/2025-03-26/schema.ts
    2025-06-18: schema#resourcetemplate
  test: Two expansions that are known to differ in type are read. The type application/octet-stream counts as no claim.
  fix: Leave mimeType off a template whose resources vary in type.

- id: resources.size-matches
  level: NOTE
  capability: resources
  observe: fixture
  rule: A resource's size is the number of bytes in its content before base64 encoding.
  spec:
    2024-11-05: https://github.com/modelcontextprotocol/modelcontextprotocol/blob/main/schema/2024-11-05/schema.ts
    2025-03-26: https://github.com/modelcontextprotocol/modelcontextprotocol/blob/main/schema/2025-03-26/schema.ts
    2025-06-18: schema#resource
  test: An unchanging resource is read, and its decoded length is compared with the listed size.
  fix: Report the length of the raw bytes, or leave size out.

- id: resources.not-found-code
  level: MUST
  revisions: 2026-07-28..
  capability: resources
  observe: probe
  rule: Reading a missing resource gets error -32602.
  spec:
    2026-07-28: server/resources#error-handling
  test: A URI is invented beside a listed one, such that it fits no template. Generated contents give no verdict.
  fix: Answer -32602 when no resource has the URI.

- id: resources.not-found-code-legacy
  level: SHOULD
  revisions: 2024-11-05..2025-11-25
  capability: resources
  observe: probe
  rule: Reading a missing resource gets error -32002.
  spec:
    2024-11-05: server/resources#error-handling
  test: A URI is invented beside a listed one, such that it fits no template. Generated contents give no verdict, nor does -32602 where we had to invent the scheme too.
  fix: Answer -32002 under these revisions, and -32602 only from 2026-07-28.

- id: resources.not-found-not-empty
  level: MUST
  revisions: 2026-07-28..
  capability: resources
  observe: probe
  rule: Reading a missing resource does not return an empty contents array.
  spec:
    2026-07-28: server/resources#error-handling
  test: An invented URI is read. Empty contents are allowed for a resource that exists.
  fix: Answer -32602 when no resource has the URI.
  replaces: [resources.not-found-code]

- id: resources.internal-error-code
  level: SHOULD
  capability: resources
  observe: fixture
  rule: A resource request that fails inside the server gets error -32603.
  spec:
    2024-11-05: server/resources#error-handling
  test: A resource that is known to fail is read.
  fix: Map unexpected exceptions in resource handlers to -32603.

- id: resources.uri-validated
  level: MUST
  capability: resources
  observe: probe
  rule: The server validates the URI of a resource request.
  spec:
    2024-11-05: server/resources#security-considerations
  test: A read is sent with uri missing or not a string. Any error passes, while contents, a crash or a hang do not.
  fix: Check that uri is a well-formed string before using it, and answer -32602 otherwise.

- id: resources.blob-base64
  level: MUST
  observe: wire
  rule: A resource's blob is base64-encoded.
  spec:
    2024-11-05: server/resources#security-considerations
  test: Read from resource contents and embedded resources. Missing padding, line breaks and the URL-safe alphabet are allowed.
  fix: Put the bare base64 of the bytes in blob, with no data URI prefix.

- id: resources.text-not-binary
  level: MUST
  capability: resources
  observe: fixture
  rule: Binary data is not sent in a resource's text member.
  spec:
    2024-11-05: https://github.com/modelcontextprotocol/modelcontextprotocol/blob/main/schema/2024-11-05/schema.ts
    2025-03-26: https://github.com/modelcontextprotocol/modelcontextprotocol/blob/main/schema/2025-03-26/schema.ts
    2025-06-18: schema#textresourcecontents
  test: A resource that is known to be binary is read. Sending text as a blob is allowed.
  fix: Send binary content as base64 in blob.

- id: resources.text-or-blob
  level: NOTE
  observe: wire
  rule: An item of resource contents has text or blob, but not both.
  spec:
    2024-11-05: server/resources#resource-contents
  test: Read from each item. One result may mix text items and blob items.
  fix: Leave out the member that does not apply.

- id: resources.access-control
  level: SHOULD
  revisions: 2024-11-05..2025-11-25
  capability: resources
  observe: fixture
  rule: A protected resource is served only to callers who are allowed to read it.
  spec:
    2024-11-05: server/resources#security-considerations
  test: It is read with credentials that lack the right. Any refusal passes, not-found too.
  fix: Check the caller's permission on each resources/read, not only when listing.

- id: resources.no-path-traversal
  level: MUST
  revisions: 2026-07-28..
  capability: resources
  observe: fixture
  rule: A file:// URI cannot reach files outside the directory that the server serves.
  spec:
    2026-07-28: server/resources#security-considerations
  test: A marker file placed outside that directory for the test must not be returned. Any error passes.
  fix: Decode and resolve the path, then check that it still lies inside the served directory.
  unchecked: It takes a marker file planted outside a known directory on the server, and we send no traversal attempts.

- id: resources.https-only-if-fetchable
  level: NOTE
  capability: resources
  observe: none
  rule: A resource has an https URI only if the client can fetch it directly.
  spec:
    2024-11-05: server/resources#https
  fix: Use a custom scheme for resources that must be read through the server.
  unchecked: Finding out would mean contacting other hosts, and depends on the client's network and logins.

- id: resources.subscribe-answered
  level: SHOULD
  revisions: 2024-11-05..2025-11-25
  capability: resources.subscribe
  observe: probe
  rule: A server that declares resources.subscribe answers resources/subscribe.
  spec:
    2024-11-05: server/resources#subscriptions
  test: A listed resource is subscribed to. -32601 counts against it, while other errors give no verdict.
  fix: Add a resources/subscribe handler, or stop declaring subscribe.

- id: resources.unsubscribe-answered
  level: SHOULD
  revisions: 2024-11-05..2025-11-25
  capability: resources.subscribe
  observe: probe
  rule: A server that declares resources.subscribe answers resources/unsubscribe.
  spec:
    2024-11-05: https://github.com/modelcontextprotocol/modelcontextprotocol/blob/main/schema/2024-11-05/schema.ts
    2025-03-26: https://github.com/modelcontextprotocol/modelcontextprotocol/blob/main/schema/2025-03-26/schema.ts
    2025-06-18: schema#unsubscriberequest
  test: A subscription is made and then ended. -32601 counts against it, while other errors give no verdict.
  fix: Add a resources/unsubscribe handler that returns {}.

- id: resources.updated-sent
  level: SHOULD
  revisions: 2024-11-05..2025-11-25
  capability: resources.subscribe
  observe: fixture
  rule: The server sends notifications/resources/updated when a subscribed resource changes.
  spec:
    2024-11-05: server/resources#subscriptions
  test: A change is triggered with every stream open. The notification may be merged with others or name a sub-resource.
  fix: Record subscriptions per session, and notify each subscriber after a change.

- id: resources.updated-only-subscribed
  level: SHOULD
  revisions: 2024-11-05..2025-11-25
  observe: wire
  rule: Only a client that has subscribed gets notifications/resources/updated.
  spec:
    2024-11-05: https://github.com/modelcontextprotocol/modelcontextprotocol/blob/main/schema/2024-11-05/schema.ts
    2025-03-26: https://github.com/modelcontextprotocol/modelcontextprotocol/blob/main/schema/2025-03-26/schema.ts
    2025-06-18: schema#resourceupdatednotification
  test: Reported when one arrives in a session that never sent resources/subscribe, or for a change to a resource that it never subscribed to.
  fix: Send updates to a resource's subscribers instead of to all clients.

- id: resources.updated-stops
  level: SHOULD
  revisions: 2024-11-05..2025-11-25
  capability: resources.subscribe
  observe: fixture
  rule: Updates for a resource stop after resources/unsubscribe.
  spec:
    2024-11-05: https://github.com/modelcontextprotocol/modelcontextprotocol/blob/main/schema/2024-11-05/schema.ts
    2025-03-26: https://github.com/modelcontextprotocol/modelcontextprotocol/blob/main/schema/2025-03-26/schema.ts
    2025-06-18: schema#unsubscriberequest
  test: A new change is triggered after unsubscribing. Notifications for earlier changes are allowed.
  fix: Remove the subscription before answering resources/unsubscribe.

- id: resources.updated-on-listen
  level: SHOULD
  revisions: 2026-07-28..
  capability: resources.subscribe
  observe: fixture
  rule: A change to a resource is announced to every subscription that watches it.
  spec:
    2026-07-28: server/resources#subscriptions
  test: A change is triggered once the URI is acknowledged. The notification may be merged with others or name a sub-resource.
  fix: Send notifications/resources/updated on each subscription whose resourceSubscriptions has the URI.

- id: resources.subscribe-declared
  level: NOTE
  revisions: 2026-07-28..
  observe: wire
  rule: A server that sends notifications/resources/updated declares resources.subscribe.
  spec:
    2026-07-28: server/resources#capabilities
  test: Each such notification is compared with the server's capabilities.
  fix: Set subscribe to true in the resources capability.
