- id: elicitation.mode-supported
  level: MUST
  revisions: 2025-11-25..
  observe: wire
  rule: The server elicits only in a mode that the client declares.
  spec:
    2025-11-25: client/elicitation#capabilities
  test: Each elicitation is compared with the client's capability. An empty capability means form mode, as does a request without a mode.
  fix: Check for elicitation.url or elicitation.form before using that mode.

- id: elicitation.no-sensitive-data
  level: MUST
  revisions: 2025-06-18
  observe: none
  rule: The server does not elicit sensitive information.
  spec:
    2025-06-18: client/elicitation#security-considerations
  fix: Collect passwords, keys and the like outside MCP.
  unchecked: This revision does not define what is sensitive, and a schema does not say what a field means.

- id: elicitation.no-secrets-in-form
  level: MUST
  revisions: 2025-11-25..
  observe: none
  rule: A form elicitation does not ask for passwords, API keys, tokens or payment credentials.
  spec:
    2025-11-25: client/elicitation#form-mode-security
  fix: Collect secrets on your own page, through a URL elicitation.
  unchecked: A field's name suggests what it holds, but does not prove it.

- id: elicitation.url-valid
  level: MUST
  revisions: 2025-11-25..
  observe: wire
  rule: A URL elicitation has a valid URL.
  spec:
    2025-11-25: client/elicitation#url-mode-elicitation-requests
  test: It is parsed as an absolute URL, and never opened. Any scheme and host is allowed.
  fix: Send an absolute URL, with its parameters percent-encoded.
  needs_tool_call: true

- id: elicitation.url-https
  level: NOTE
  revisions: 2025-11-25..
  observe: wire
  rule: An elicitation URL uses https, except in development.
  spec:
    2025-11-25: client/elicitation#safe-url-handling
  test: Plain http is noted for a public host. Loopback, private addresses and names reserved for tests count as development.
  fix: Serve the page over https.
  needs_tool_call: true

- id: elicitation.url-no-user-data
  level: MUST
  revisions: 2025-11-25..
  observe: fixture
  rule: An elicitation URL contains no credentials or personal data of the user.
  spec:
    2025-11-25: client/elicitation#safe-url-handling
  test: The URL is searched for the access token in use, also percent-encoded and in base64. Opaque ids are allowed.
  fix: Put only an opaque id in the URL, and keep the user's data on the server.

- id: elicitation.url-not-preauthenticated
  level: MUST
  revisions: 2025-11-25..
  observe: none
  rule: An elicitation URL does not by itself give access to anything protected.
  spec:
    2025-11-25: client/elicitation#safe-url-handling
  fix: Have the page sign the user in, instead of putting a login token in the URL.
  unchecked: Finding out would mean opening the URL, which is outside the protocol.

- id: elicitation.form-no-links
  level: NOTE
  revisions: 2025-11-25..
  observe: none
  rule: A form elicitation has no links for the user to click.
  spec:
    2025-11-25: client/elicitation#safe-url-handling
  fix: Send the user to a page with a URL elicitation instead.
  unchecked: A URL in a form may be just an example or a value, and its purpose cannot be seen.

- id: elicitation.id-unique
  level: MUST
  revisions: 2025-11-25
  observe: wire
  rule: Each URL elicitation has an elicitationId of its own.
  spec:
    2025-11-25: schema#elicitrequesturlparams
  test: Reported when elicitations that differ in both URL and message share an id. A pending one may be repeated.
  fix: Generate a random id for each elicitation.
  needs_tool_call: true

- id: elicitation.complete-known-id
  level: MUST
  revisions: 2025-11-25
  observe: wire
  rule: A notifications/elicitation/complete has the elicitationId of an elicitation that the server started.
  spec:
    2025-11-25: client/elicitation#completion-notifications-for-url-mode-elicitation
  test: The id is looked up among the elicitation requests and -32042 errors of all our sessions. Never sending the notification is allowed.
  fix: Store the elicitationId with the flow, and send that same id when it completes.
  needs_tool_call: true

- id: elicitation.complete-same-client
  level: MUST
  revisions: 2025-11-25
  transports: [sse, http]
  observe: fixture
  rule: A notifications/elicitation/complete goes only to the client that the elicitation was for.
  spec:
    2025-11-25: client/elicitation#completion-notifications-for-url-mode-elicitation
  test: One client finishes a flow while another listens, and the other must hear nothing.
  fix: Store the client with the elicitation, and notify it alone.

- id: elicitation.required-error-code
  level: SHOULD
  revisions: 2025-11-25
  observe: fixture
  rule: A request that is refused until a URL elicitation is completed gets error -32042.
  spec:
    2025-11-25: client/elicitation#error-handling
  test: A tool that needs one is called, and the code of an error is judged. Eliciting directly is allowed.
  fix: Answer -32042, with the elicitation in data.elicitations.

- id: elicitation.required-error-only-for-url
  level: MUST
  revisions: 2025-11-25
  observe: fixture
  rule: Error -32042 is sent only when a URL elicitation is required.
  spec:
    2025-11-25: client/elicitation#url-elicitation-required-error
  test: On a server that runs a tool without one, an unknown tool, an unknown method and bad arguments must not get this code.
  fix: Use other codes for other failures.

- id: elicitation.required-error-lists-urls
  level: MUST
  revisions: 2025-11-25
  observe: wire
  rule: Error -32042 lists the required URL elicitations in data.elicitations.
  spec:
    2025-11-25: client/elicitation#url-elicitation-required-error
  test: The list must not be empty, and each entry needs the mode url, an elicitationId, a url and a message.
  fix: Put the full params of each URL elicitation in data.elicitations.
  replaces: [schema.messages-match]
  needs_tool_call: true

- id: elicitation.refusal-handled-legacy
  level: SHOULD
  revisions: 2025-06-18..2025-11-25
  observe: fixture
  rule: The server handles an elicitation that the user declines or cancels.
  spec:
    2025-06-18: client/elicitation#response-actions
  test: Each action is sent without content. Any result or error passes, unless the server goes on as if it were accepted.
  fix: Check action before reading content, and go ahead only on accept.
  replaces: [jsonrpc.request-answered]

- id: elicitation.refusal-handled
  level: MUST
  revisions: 2026-07-28..
  observe: fixture
  rule: The server handles an elicitation that is declined, cancelled or not processed.
  spec:
    2026-07-28: client/elicitation#error-handling
  test: The request is retried with decline and with cancel. Any answer passes, unless the server goes on as if it were accepted.
  fix: Check action before reading content, and go ahead only on accept.
  replaces: [jsonrpc.request-answered]

- id: elicitation.content-validated
  level: SHOULD
  revisions: 2025-06-18..
  observe: fixture
  rule: The server validates submitted form data against the schema that it requested.
  spec:
    2025-06-18: client/elicitation#security-considerations
    2025-11-25: client/elicitation#form-mode-security
  test: A form is accepted with values of the wrong type, which must not be used, and with no values. An error, asking again or a default passes.
  fix: Validate content against requestedSchema before using it.
  replaces: [jsonrpc.request-answered]

- id: elicitation.bound-to-user
  level: MUST
  revisions: 2025-11-25..
  transports: [sse, http]
  observe: fixture
  rule: Only the client and user that an elicitation was made for can answer it.
  spec:
    2025-11-25: client/elicitation#security-considerations
  test: A second user answers it in the first one's session, which must not end the call.
  fix: Store the client and the authenticated user with the elicitation, and compare them with the answer's.

- id: elicitation.state-per-user
  level: MUST
  revisions: 2025-11-25..
  observe: fixture
  rule: Elicited data is stored per user, identified by credentials where possible.
  spec:
    2025-11-25: client/elicitation#statefulness
  test: One identity submits data, and another must not see it. Storing nothing is allowed.
  fix: Key stored answers by the token's subject, not by session or globally.

- id: elicitation.state-storage-protected
  level: MUST
  revisions: 2025-11-25..
  observe: none
  rule: Stored elicitation data is protected from unauthorized access.
  spec:
    2025-11-25: client/elicitation#statefulness
  fix: Restrict who can read the store, and encrypt the credentials in it.
  unchecked: A client cannot see how the server stores data.

- id: elicitation.claimed-identity-verified
  level: MUST
  revisions: 2025-11-25..
  observe: fixture
  rule: The server does not take the client's word for who the user is.
  spec:
    2025-11-25: client/elicitation#identifying-the-user
  fix: Identify the user from verified credentials, never from a form field.
  unchecked: Only the application knows which field of a form names a user, and which data or rights would follow from it.

- id: elicitation.credentials-not-relayed
  level: MUST
  revisions: 2025-11-25..
  observe: fixture
  rule: Credentials obtained through a URL elicitation are never sent to the client.
  spec:
    2025-11-25: client/elicitation#understanding-the-distinction
  fix: Keep third-party tokens on the server, and out of results, logs and readable state.
  unchecked: The credentials would have to be entered on the page of the elicitation, which is outside the protocol.

- id: elicitation.not-for-own-authorization
  level: MUST
  revisions: 2025-11-25..
  observe: none
  rule: The server does not use URL elicitation to authorize users for itself.
  spec:
    2025-11-25: client/elicitation#url-mode-elicitation-for-oauth-flows
  fix: Use MCP authorization for access to the server, and URL elicitation for third parties.
  unchecked: A client cannot see what an elicitation's page is for.

- id: elicitation.url-opener-verified
  level: MUST
  revisions: 2025-11-25..
  observe: none
  rule: The server verifies that the user who opens an elicitation URL is the one it was made for.
  spec:
    2025-11-25: client/elicitation#phishing
  fix: Have the page compare its signed-in user with the user stored for the elicitation.
  unchecked: The verification takes place in a browser, outside the protocol.
