- id: auth.http-follows-spec
  level: NOTE
  revisions: 2025-03-26..
  transports: [sse, http]
  observe: probe
  rule: An HTTP server that requires authorization uses the specification's OAuth scheme.
  spec:
    2025-03-26: basic/authorization#protocol-requirements
    2026-07-28: basic/authorization/index#protocol-requirements
  test: A refusal without credentials is searched for signs of the scheme, such as resource metadata. Custom schemes and no authorization at all are legal.
  fix: Accept OAuth bearer tokens and publish the discovery metadata, so that any client can sign in.

- id: auth.stdio-credentials-from-environment
  level: NOTE
  revisions: 2025-03-26..
  transports: [stdio]
  observe: none
  rule: A stdio server gets its credentials from the environment, not through the HTTP authorization flow.
  spec:
    2025-03-26: basic/authorization#protocol-requirements
    2026-07-28: basic/authorization/index#protocol-requirements
  fix: Read credentials from environment variables.
  unchecked: A client cannot see where a process gets its secrets.

- id: auth.missing-token-401
  level: MUST
  revisions: 2025-03-26..
  transports: [sse, http]
  observe: probe
  rule: A protected request without credentials gets status 401.
  spec:
    2025-03-26: basic/authorization#error-handling
    2026-07-28: basic/authorization/index#error-handling
  test: A request that works with a token is sent without one. Some methods may be open to all.
  fix: Answer 401, rather than 403, a redirect or an error inside a 200.

- id: auth.session-is-no-credential
  level: MUST
  revisions: 2025-06-18..2025-11-25
  transports: [sse, http]
  observe: probe
  rule: A session id does not take the place of an access token.
  spec:
    2025-06-18: basic/authorization#access-token-privilege-restriction
  test: A protected request, a GET and a DELETE are sent in an authorized session without the token, and must not be served.
  fix: Validate the token on every HTTP request, not only on initialize.

- id: auth.invalid-token-401
  level: MUST
  revisions: 2025-03-26..
  transports: [sse, http]
  observe: probe
  rule: A request with an invalid token gets status 401.
  spec:
    2025-03-26: basic/authorization#token-handling
    2026-07-28: basic/authorization/index#token-handling
  test: A protected request is sent with a random token. Being throttled is allowed.
  fix: Catch every failure to validate a token, and answer 401.

- id: auth.expired-token-401
  level: MUST
  revisions: 2025-03-26..
  transports: [sse, http]
  observe: fixture
  rule: A request with an expired token gets status 401.
  spec:
    2025-03-26: basic/authorization#token-handling
    2026-07-28: basic/authorization/index#token-handling
  test: A token is sent that is valid except that it expired long ago. A few minutes of leeway are allowed.
  fix: Check the token's expiry on every request, and answer 401 once it has passed.

- id: auth.foreign-token-rejected
  level: MUST
  revisions: 2025-03-26..
  transports: [sse, http]
  observe: fixture
  rule: A token that the server's authorization server did not issue gets status 401.
  spec:
    2025-03-26: basic/authorization#token-handling
    2026-07-28: basic/authorization/index#token-handling
  test: A test token with the right claims but an untrusted signature or issuer is sent.
  fix: Verify the signature and the issuer, or introspect the token, before reading its claims.

- id: auth.audience-checked
  level: MUST
  revisions: 2025-06-18..
  transports: [sse, http]
  observe: fixture
  rule: A token that was issued for another resource gets status 401.
  spec:
    2025-06-18: basic/authorization#token-handling
    2026-07-28: basic/authorization/index#token-handling
  test: The trusted issuer's token for an unrelated audience is sent. An audience list that includes this server may be accepted.
  fix: Require the token's audience to name this server.

- id: auth.uppercase-resource-accepted
  level: NOTE
  revisions: 2025-06-18..
  transports: [sse, http]
  observe: fixture
  rule: The server accepts its resource URI with the scheme and host in upper case.
  spec:
    2025-06-18: basic/authorization#canonical-server-uri
    2026-07-28: basic/authorization/index#canonical-server-uri
  test: A token with such an audience is sent. Judged only where the audience is the server's URL.
  fix: Lower-case the audience's scheme and host before comparing it.

- id: auth.bearer-header-accepted
  level: MUST
  revisions: 2025-03-26..
  transports: [sse, http]
  observe: probe
  rule: 'The server accepts a valid token sent as "Authorization: Bearer".'
  spec:
    2025-03-26: https://datatracker.ietf.org/doc/html/draft-ietf-oauth-v2-1-12#section-5.1.1
    2025-06-18: https://datatracker.ietf.org/doc/html/draft-ietf-oauth-v2-1-13#section-5.1.1
  test: A refused token is taken for stale, unless the server accepts it in another spelling or place. A 403 for missing scope is allowed.
  fix: Read the token from the Authorization header.

- id: auth.bearer-scheme-any-case
  level: MUST
  revisions: 2025-03-26..
  transports: [sse, http]
  observe: probe
  rule: The word Bearer in the Authorization header is accepted in any letter case.
  spec:
    2025-03-26: https://datatracker.ietf.org/doc/html/draft-ietf-oauth-v2-1-12#section-5.1.1
    2025-06-18: https://datatracker.ietf.org/doc/html/draft-ietf-oauth-v2-1-13#section-5.1.1
  test: An accepted request is repeated with bearer and with BEARER.
  fix: Compare the scheme case-insensitively, and leave the token as it is.

- id: auth.query-token-ignored
  level: MUST
  revisions: 2025-03-26..
  transports: [sse, http]
  observe: probe
  rule: An access token in the query string is ignored.
  spec:
    2025-03-26: https://datatracker.ietf.org/doc/html/draft-ietf-oauth-v2-1-12#section-5.1
    2025-06-18: https://datatracker.ietf.org/doc/html/draft-ietf-oauth-v2-1-13#section-5.1
  test: A protected request is sent with the token only in access_token, and must not be served. A real token goes to a remote server's query only with --token-in-query.
  fix: Read tokens from the Authorization header alone.

- id: auth.refused-request-not-processed
  level: MUST
  revisions: 2025-06-18..
  transports: [sse, http]
  observe: fixture
  rule: A request whose token is refused has no effect and reveals no protected data.
  spec:
    2025-06-18: basic/authorization#access-token-privilege-restriction
    2026-07-28: basic/authorization/security-considerations#access-token-privilege-restriction
  test: A tool with a visible effect is called with a bad token, and the effect is looked for with a good one.
  fix: Validate the token before dispatching, and stop when it fails.

- id: auth.no-token-passthrough
  level: MUST
  revisions: 2025-06-18..
  transports: [sse, http]
  observe: fixture
  rule: The server does not pass the client's token on to an upstream API.
  spec:
    2025-06-18: basic/authorization#access-token-privilege-restriction
    2026-07-28: basic/authorization/security-considerations#access-token-privilege-restriction
  test: A tool calls a mock upstream, which must not receive the token. Introspection and token exchange are allowed.
  fix: Get a separate token for the upstream API.

- id: auth.malformed-request-400
  level: MUST
  revisions: 2025-03-26..
  transports: [sse, http]
  observe: probe
  rule: A malformed Authorization header gets status 400 or 401.
  spec:
    2025-03-26: basic/authorization#error-handling
    2026-07-28: basic/authorization/index#error-handling
  test: Bearer is sent with no token, or with spaces in it. Only success or a 5xx counts against it.
  fix: Parse the header defensively, and answer 400 when it does not parse.

- id: auth.challenge-on-rejected-token
  level: MUST
  revisions: 2025-03-26..
  transports: [sse, http]
  observe: wire
  rule: A 401 for a rejected token has a Bearer challenge in WWW-Authenticate.
  spec:
    2025-03-26: https://datatracker.ietf.org/doc/html/draft-ietf-oauth-v2-1-12#section-5.3.1
    2025-06-18: https://datatracker.ietf.org/doc/html/draft-ietf-oauth-v2-1-13#section-5.3.1
  test: Read from each such answer. Other challenges may stand beside it.
  fix: Send WWW-Authenticate with Bearer error="invalid_token", and make sure that no gateway strips it.
  replaces: [auth.challenge-names-metadata]

- id: auth.challenge-on-missing-token
  level: MUST
  revisions: 2025-03-26..2025-06-18
  transports: [sse, http]
  observe: wire
  rule: A 401 for a request without credentials has a WWW-Authenticate header.
  spec:
    2025-03-26: https://datatracker.ietf.org/doc/html/draft-ietf-oauth-v2-1-12#section-5.3.1
    2025-06-18: https://datatracker.ietf.org/doc/html/draft-ietf-oauth-v2-1-13#section-5.3.1
  test: Read from each such answer, unless the server also speaks 2025-11-25 or later.
  fix: Send WWW-Authenticate with a Bearer challenge on every 401.
  replaces: [auth.challenge-names-metadata]

- id: auth.challenge-on-missing-token-advised
  level: SHOULD
  revisions: 2025-11-25..
  transports: [sse, http]
  observe: wire
  rule: A 401 for a request without credentials has a WWW-Authenticate header.
  spec:
    2025-11-25: https://datatracker.ietf.org/doc/html/draft-ietf-oauth-v2-1-13#section-5.3.1
  test: Read from each such answer. It is a warning because these revisions also allow discovery without the header.
  fix: Send WWW-Authenticate with Bearer resource_metadata="..." on every 401.

- id: auth.challenge-syntax
  level: MUST
  revisions: 2025-03-26..
  transports: [sse, http]
  observe: wire
  rule: A Bearer challenge is well-formed, with at least one parameter and no standard one repeated.
  spec:
    2025-03-26: https://datatracker.ietf.org/doc/html/draft-ietf-oauth-v2-1-12#section-5.3.1
    2025-06-18: https://datatracker.ietf.org/doc/html/draft-ietf-oauth-v2-1-13#section-5.3.1
  test: Each challenge is parsed, and its scope and error values are checked for forbidden characters. Unknown parameters are allowed.
  fix: Write name="value" pairs separated by commas, with no quote, backslash or non-ASCII character in a value.

- id: auth.challenge-error-on-rejected-token
  level: SHOULD
  revisions: 2025-03-26..
  transports: [sse, http]
  observe: wire
  rule: The challenge for a rejected token has an error parameter.
  spec:
    2025-03-26: https://datatracker.ietf.org/doc/html/draft-ietf-oauth-v2-1-12#section-5.3.1
    2025-06-18: https://datatracker.ietf.org/doc/html/draft-ietf-oauth-v2-1-13#section-5.3.1
  test: Read from each such challenge. The description is optional.
  fix: Add error="invalid_token" to the challenge.

- id: auth.challenge-no-error-without-token
  level: NOTE
  revisions: 2025-03-26..
  transports: [sse, http]
  observe: wire
  rule: The challenge for a request without credentials reports no error.
  spec:
    2025-03-26: https://datatracker.ietf.org/doc/html/draft-ietf-oauth-v2-1-12#section-5.3.2
    2025-06-18: https://datatracker.ietf.org/doc/html/draft-ietf-oauth-v2-1-13#section-5.3.2
  test: Read from the WWW-Authenticate header. The body is not judged.
  fix: Add error and error_description only when a token was sent.

- id: auth.challenge-names-metadata
  level: MUST
  revisions: 2025-06-18
  transports: [sse, http]
  observe: wire
  rule: A 401 has the URL of the resource metadata in its WWW-Authenticate header.
  spec:
    2025-06-18: basic/authorization#authorization-server-location
  test: Each challenge is searched for resource_metadata, unless the server also speaks a later revision.
  fix: Add resource_metadata="<URL>" to the Bearer challenge.

- id: auth.challenge-names-scope
  level: SHOULD
  revisions: 2025-11-25..
  transports: [sse, http]
  observe: wire
  rule: The challenge of a 401 names the required scopes.
  spec:
    2025-11-25: basic/authorization#protected-resource-metadata-discovery-requirements
    2026-07-28: basic/authorization/index#scope-selection-strategy
  test: Judged only for a server that is seen to use scopes. They need not match scopes_supported.
  fix: Add scope="..." to the Bearer challenge, with the scopes separated by spaces.

- id: auth.no-offline-access-scope
  level: SHOULD
  revisions: 2026-07-28..
  transports: [sse, http]
  observe: probe
  rule: The server does not ask for the offline_access scope.
  spec:
    2026-07-28: basic/authorization/index#refresh-tokens
  test: Read from challenges and from scopes_supported in the resource metadata. The authorization server may list it.
  fix: Remove offline_access from your challenges and your resource metadata.

- id: auth.metadata-discoverable
  level: MUST
  revisions: 2025-11-25..
  transports: [sse, http]
  observe: probe
  rule: A client can find the resource metadata, from the 401 challenge or at a well-known URL.
  spec:
    2025-11-25: basic/authorization#protected-resource-metadata-discovery-requirements
    2026-07-28: basic/authorization/authorization-server-discovery#protected-resource-metadata-discovery-requirements
  test: The challenge is tried, then the well-known URL with and without the endpoint's path. Any one is enough.
  fix: Serve /.well-known/oauth-protected-resource, and name it in the challenge's resource_metadata.

- id: auth.metadata-at-well-known
  level: MUST
  revisions: 2025-06-18
  transports: [sse, http]
  observe: probe
  rule: The resource metadata is served at its well-known URL.
  spec:
    2025-06-18: https://datatracker.ietf.org/doc/html/rfc9728#section-3
  test: The URL is tried with and without the endpoint's path, unless the server also speaks a later revision.
  fix: Serve the document at /.well-known/oauth-protected-resource followed by the endpoint's path.

- id: auth.metadata-response
  level: MUST
  revisions: 2025-06-18..
  transports: [sse, http]
  observe: probe
  rule: The resource metadata is served with status 200 as an application/json object.
  spec:
    2025-06-18: https://datatracker.ietf.org/doc/html/rfc9728#section-3.2
  test: It is fetched without credentials. A host that may not be contacted gives no verdict.
  fix: Exempt the metadata URL from authorization, and set its Content-Type to application/json.

- id: auth.metadata-shape
  level: MUST
  revisions: 2025-06-18..
  transports: [sse, http]
  observe: probe
  rule: The resource metadata has an absolute resource URL with no fragment, and standard members of the right types.
  spec:
    2025-06-18: https://datatracker.ietf.org/doc/html/rfc9728#section-2
  test: Read from the document. Unknown members are allowed.
  fix: Set resource to the server's full URL, and write list members as arrays of strings.

- id: auth.metadata-resource-matches
  level: MUST
  revisions: 2025-06-18..
  transports: [sse, http]
  observe: probe
  rule: The resource in the resource metadata is the server being addressed.
  spec:
    2025-06-18: https://datatracker.ietf.org/doc/html/rfc9728#section-3.3
  test: It must have the endpoint's origin, and its path or a parent of it. A server reached under another address gives no verdict.
  fix: Set resource to the public URL of the MCP endpoint.

- id: auth.metadata-lists-issuer
  level: MUST
  revisions: 2025-06-18..
  transports: [sse, http]
  observe: probe
  rule: The resource metadata lists at least one issuer in authorization_servers.
  spec:
    2025-06-18: basic/authorization#authorization-server-location
    2026-07-28: basic/authorization/authorization-server-discovery#authorization-server-location
  test: The member must be a non-empty array of URLs.
  fix: Add authorization_servers, with the issuer URL of your authorization server.

- id: auth.metadata-omits-empty
  level: MUST
  revisions: 2025-06-18..
  transports: [sse, http]
  observe: probe
  rule: The resource metadata has no empty lists.
  spec:
    2025-06-18: https://datatracker.ietf.org/doc/html/rfc9728#section-3.2
  test: Read from the standard members. An empty bearer_methods_supported has a meaning, and is allowed.
  fix: Leave out a member such as scopes_supported when it has no values.

- id: auth.metadata-recommended-members
  level: NOTE
  revisions: 2025-06-18..
  transports: [sse, http]
  observe: probe
  rule: The resource metadata has scopes_supported and resource_name.
  spec:
    2025-06-18: https://datatracker.ietf.org/doc/html/rfc9728#section-2
  test: Read from the document. A server without scopes needs no scopes_supported.
  fix: Add a display name as resource_name, and list your scopes in scopes_supported.

- id: auth.resource-no-trailing-slash
  level: SHOULD
  revisions: 2025-06-18..
  transports: [sse, http]
  observe: probe
  rule: The server's resource URI has no needless trailing slash.
  spec:
    2025-06-18: basic/authorization#canonical-server-uri
    2026-07-28: basic/authorization/index#canonical-server-uri
  test: Reported for a slash after a bare origin, or one that the endpoint's URL lacks.
  fix: Remove the slash from resource, and check that your URL type does not add it back.

- id: auth.resource-over-https
  level: MUST
  revisions: 2025-06-18..
  transports: [sse, http]
  observe: probe
  rule: A protected server uses https for its endpoint, its resource URI and its metadata.
  spec:
    2025-06-18: basic/authorization#communication-security
    2026-07-28: basic/authorization/security-considerations#communication-security
  test: Only a public http URL counts against it. Loopback and test addresses are exempt.
  fix: Serve over TLS, and advertise the public https URLs when behind a proxy.

- id: auth.scope-enforced
  level: MUST
  revisions: 2025-03-26..
  transports: [sse, http]
  observe: fixture
  rule: A token without the required scope cannot perform an operation.
  spec:
    2025-03-26: https://datatracker.ietf.org/doc/html/draft-ietf-oauth-v2-1-12#section-5.2
    2025-06-18: https://datatracker.ietf.org/doc/html/draft-ietf-oauth-v2-1-13#section-5.2
  test: An operation with a known scope is requested with a token that lacks it, and must not succeed.
  fix: Compare the token's scopes with the operation's before running it.

- id: auth.insufficient-permission-403
  level: MUST
  revisions: 2025-03-26..2025-06-18
  transports: [sse, http]
  observe: fixture
  rule: A valid token that lacks a scope or permission gets status 403.
  spec:
    2025-03-26: basic/authorization#error-handling
  test: A token is sent that is right except for its scope. Treating a hidden tool as unknown is allowed.
  fix: Answer 403 for missing rights, and keep 401 for missing or invalid tokens.

- id: auth.insufficient-scope-403
  level: SHOULD
  revisions: 2025-11-25..
  transports: [sse, http]
  observe: fixture
  rule: A valid token that lacks a required scope gets status 403.
  spec:
    2025-11-25: basic/authorization#runtime-insufficient-scope-errors
    2026-07-28: basic/authorization/index#runtime-insufficient-scope-errors
  test: A token is sent that is right except for its scope. Treating a hidden tool as unknown is allowed.
  fix: Check scopes before starting the HTTP response, and answer 403 when one is missing.
  replaces: [auth.insufficient-scope-challenge]

- id: auth.insufficient-scope-challenge
  level: SHOULD
  revisions: 2025-11-25..
  transports: [sse, http]
  observe: fixture
  rule: A refusal for a missing scope has a Bearer challenge with the error insufficient_scope.
  spec:
    2025-11-25: basic/authorization#runtime-insufficient-scope-errors
    2026-07-28: basic/authorization/index#runtime-insufficient-scope-errors
  test: Judged only where the refusal is known to be about scope.
  fix: Send WWW-Authenticate with Bearer error="insufficient_scope" on the 403.

- id: auth.insufficient-scope-names-scopes
  level: SHOULD
  revisions: 2025-11-25..
  transports: [sse, http]
  observe: wire
  rule: An insufficient_scope challenge names the required scopes.
  spec:
    2025-11-25: basic/authorization#runtime-insufficient-scope-errors
    2026-07-28: basic/authorization/index#runtime-insufficient-scope-errors
  test: Its scope parameter must be present and not empty. Related scopes may be added.
  fix: Add scope="..." to the challenge, with the scopes that the operation needs.

- id: auth.insufficient-scope-names-metadata
  level: SHOULD
  revisions: 2025-11-25..
  transports: [sse, http]
  observe: wire
  rule: An insufficient_scope challenge has the URL of the resource metadata.
  spec:
    2025-11-25: basic/authorization#runtime-insufficient-scope-errors
    2026-07-28: basic/authorization/index#runtime-insufficient-scope-errors
  test: Each such challenge is searched for resource_metadata.
  fix: Add resource_metadata="<URL>" to the challenge, as on a 401.

- id: auth.scope-challenge-complete
  level: SHOULD
  revisions: 2026-07-28..
  transports: [sse, http]
  observe: fixture
  rule: An insufficient_scope challenge names all the scopes that the operation needs.
  spec:
    2026-07-28: basic/authorization/index#runtime-insufficient-scope-errors
  test: The request is repeated with the challenged scopes added, and must not be challenged for more.
  fix: Work out every required scope first, and list them in one challenge.

- id: auth.scope-strategy-consistent
  level: NOTE
  revisions: 2025-11-25..
  transports: [sse, http]
  observe: none
  rule: The server chooses the scopes in its challenges in a consistent way.
  spec:
    2025-11-25: basic/authorization#runtime-insufficient-scope-errors
    2026-07-28: basic/authorization/index#runtime-insufficient-scope-errors
  fix: Build all scope challenges in one place, by one policy.
  unchecked: Scopes may rightly vary with the arguments, so different challenges show no inconsistency.

- id: auth.scope-hierarchy-honoured
  level: MUST
  revisions: 2026-07-28..
  transports: [sse, http]
  observe: fixture
  rule: A token with a broader scope is accepted where a narrower scope that it implies is required.
  spec:
    2026-07-28: basic/authorization/index#step-up-authorization-flow
  test: Judged only for a hierarchy that is declared for the test, never one guessed from names.
  fix: Expand the token's scopes to those they imply before checking them.

- id: auth.oauth-security-practices
  level: MUST
  revisions: 2025-03-26..
  transports: [sse, http]
  observe: none
  rule: The server follows the security practices of OAuth 2.1, such as storing tokens safely.
  spec:
    2025-03-26: basic/authorization#implementation-requirements
    2025-06-18: basic/authorization#token-theft
    2026-07-28: basic/authorization/security-considerations#token-theft
  fix: Keep tokens out of logs, and encrypt those that you store.
  unchecked: Storage and logs are hidden from a client, and the visible practices have rules of their own.

- id: auth.proxy-asks-consent
  level: MUST
  revisions: 2025-06-18..
  transports: [sse, http]
  observe: none
  rule: A proxy with a static upstream client id gets the user's consent for each dynamically registered client.
  spec:
    2025-06-18: basic/authorization#confused-deputy-problem
    2026-07-28: basic/authorization/security-considerations#confused-deputy-problem
  fix: Show your own consent page for each new client before redirecting upstream.
  unchecked: Consent is given by a signed-in person on a web page, outside the protocol.

- id: auth.as-metadata-on-origin
  level: NOTE
  revisions: 2025-03-26
  transports: [sse, http]
  observe: probe
  rule: A protected server publishes authorization server metadata as in RFC 8414.
  spec:
    2025-03-26: basic/authorization#server-metadata-discovery
  test: The well-known URL on the server's origin is fetched. Offering the default endpoints instead is legal.
  fix: Serve the metadata at /.well-known/oauth-authorization-server.

- id: auth.as-metadata-at-root
  level: MUST
  revisions: 2025-03-26
  transports: [sse, http]
  observe: probe
  rule: Authorization server metadata is served at the root of the origin, not under the endpoint's path.
  spec:
    2025-03-26: basic/authorization#authorization-base-url
  test: Reported when it is found only under the path, unless the server offers a later revision's discovery.
  fix: Serve the metadata at /.well-known/oauth-authorization-server, with no prefix.

- id: auth.as-default-endpoints
  level: MUST
  revisions: 2025-03-26
  transports: [sse, http]
  observe: probe
  rule: A protected server without authorization server metadata has /authorize and /token at the root of its origin.
  spec:
    2025-03-26: basic/authorization#fallbacks-for-servers-without-metadata-discovery
  test: /token is requested without parameters, and any status but 404 passes. A server with only client credentials needs no /authorize, and /register is optional.
  fix: Publish the metadata, or serve the endpoints at these default paths.

- id: auth.as-metadata-rfc8414
  level: SHOULD
  revisions: 2025-06-18
  transports: [sse, http]
  observe: probe
  rule: Each listed authorization server publishes RFC 8414 metadata.
  spec:
    2025-06-18: basic/authorization#overview
  test: The issuer's well-known URL is fetched, if its host may be contacted. OpenID discovery passes if the server also speaks a later revision.
  fix: Have the authorization server serve /.well-known/oauth-authorization-server, or correct the issuer that you list.
  on_authorization_server: true

- id: auth.as-metadata-discoverable
  level: SHOULD
  revisions: 2025-11-25..
  transports: [sse, http]
  observe: probe
  rule: Each listed authorization server publishes RFC 8414 or OpenID Connect metadata.
  spec:
    2025-11-25: basic/authorization#overview
    2026-07-28: basic/authorization/index#overview
  test: The issuer's well-known URLs are tried, if its host may be contacted. Any one is enough.
  fix: Turn on discovery at the authorization server, or correct the issuer that you list.
  on_authorization_server: true

- id: auth.as-metadata-shape
  level: SHOULD
  revisions: 2025-03-26..
  transports: [sse, http]
  observe: probe
  rule: Authorization server metadata has a valid issuer, response_types_supported and the endpoints that its grants need.
  spec:
    2025-03-26: https://datatracker.ietf.org/doc/html/rfc8414#section-2
  test: The issuer may have no query or fragment. A server with only client credentials needs no authorization endpoint.
  fix: Correct the member that the finding names in the authorization server's metadata.
  on_authorization_server: true

- id: auth.as-issuer-matches
  level: SHOULD
  revisions: 2025-06-18..
  transports: [sse, http]
  observe: probe
  rule: The issuer in an authorization server's metadata equals its entry in authorization_servers.
  spec:
    2025-06-18: https://datatracker.ietf.org/doc/html/rfc8414#section-3.3
    2026-07-28: basic/authorization/authorization-server-discovery#authorization-server-metadata-discovery
  test: The strings are compared exactly. Before 2026-07-28 they may differ by a trailing slash.
  fix: Copy the issuer from the authorization server's metadata into authorization_servers, unchanged.
  on_authorization_server: true

- id: auth.as-over-https
  level: SHOULD
  revisions: 2025-06-18..
  transports: [sse, http]
  observe: probe
  rule: The authorization server's endpoints use https.
  spec:
    2025-06-18: basic/authorization#communication-security
    2026-07-28: basic/authorization/security-considerations#communication-security
  test: Read from the issuer and endpoint URLs in its metadata. A loopback issuer is exempt.
  fix: Serve the authorization server over TLS, and advertise its https URLs.
  on_authorization_server: true

- id: auth.as-pkce-advertised
  level: SHOULD
  revisions: 2025-11-25..
  transports: [sse, http]
  observe: probe
  rule: The authorization server advertises PKCE in code_challenge_methods_supported.
  spec:
    2025-11-25: basic/authorization#authorization-code-protection
    2026-07-28: basic/authorization/security-considerations#authorization-code-protection
  test: Read from the first metadata document that a client would find. Not needed without the authorization code grant.
  fix: Add "code_challenge_methods_supported":["S256"] to its metadata, since clients stop without it.
  on_authorization_server: true

- id: auth.as-pkce-s256
  level: SHOULD
  revisions: 2025-03-26..
  transports: [sse, http]
  observe: probe
  rule: The authorization server supports PKCE with S256.
  spec:
    2025-03-26: https://datatracker.ietf.org/doc/html/draft-ietf-oauth-v2-1-12#section-4.1.1
    2025-06-18: https://datatracker.ietf.org/doc/html/draft-ietf-oauth-v2-1-13#section-4.1.1
  test: Read from code_challenge_methods_supported. There is no verdict without that list.
  fix: Turn on S256 at the authorization server, and list it in the metadata.
  on_authorization_server: true

- id: auth.as-dynamic-registration
  level: NOTE
  revisions: 2025-03-26..2025-06-18
  transports: [sse, http]
  observe: probe
  rule: The authorization server supports dynamic client registration.
  spec:
    2025-03-26: basic/authorization#dynamic-client-registration
  test: Its metadata is searched for registration_endpoint. No client is registered.
  fix: Turn on RFC 7591 registration, or tell users how to get a client id.
  on_authorization_server: true

- id: auth.as-client-id-documents
  level: NOTE
  revisions: 2025-11-25..
  transports: [sse, http]
  observe: probe
  rule: The authorization server supports client ID metadata documents.
  spec:
    2025-11-25: basic/authorization#client-id-metadata-documents
    2026-07-28: basic/authorization/client-registration#client-id-metadata-documents
  test: Read from client_id_metadata_document_supported in its metadata. Other ways to register are legal.
  fix: Accept URLs as client ids, and set client_id_metadata_document_supported to true.
  on_authorization_server: true

- id: auth.as-iss-in-responses
  level: NOTE
  revisions: 2026-07-28..
  transports: [sse, http]
  observe: probe
  rule: The authorization server includes iss in its authorization responses.
  spec:
    2026-07-28: basic/authorization/index#authorization-response-validation
  test: Read from authorization_response_iss_parameter_supported in its metadata.
  fix: Send iss as in RFC 9207, and set authorization_response_iss_parameter_supported to true.
  on_authorization_server: true

- id: auth.as-iss-advertised
  level: NOTE
  revisions: 2026-07-28..
  transports: [sse, http]
  observe: none
  rule: An authorization server that includes iss in its responses advertises that it does.
  spec:
    2026-07-28: basic/authorization/index#authorization-response-validation
  fix: Set authorization_response_iss_parameter_supported to true in its metadata.
  unchecked: Seeing whether it sends iss takes a registered client and a real authorization.

- id: auth.own-as-validates-redirect
  level: MUST
  revisions: 2025-03-26
  transports: [sse, http]
  observe: probe
  rule: A server that issues its own tokens redirects only to redirect URIs that it has validated.
  spec:
    2025-03-26: basic/authorization#security-considerations
  test: Authorization is requested for an unknown client, and must not redirect to that client's URI. An error page or a login page passes.
  fix: Match redirect_uri against the client's registration, and show an error page when it differs.

- id: auth.own-as-over-https
  level: MUST
  revisions: 2025-03-26
  transports: [sse, http]
  observe: probe
  rule: A server that issues its own tokens serves its authorization endpoints over https.
  spec:
    2025-03-26: basic/authorization#security-considerations
  test: The endpoints that the server hosts itself are judged by their scheme. Loopback and test addresses are exempt.
  fix: Serve these endpoints over TLS, and advertise their https URLs.

- id: auth.own-as-redirect-scheme
  level: MUST
  revisions: 2025-03-26
  transports: [sse, http]
  observe: fixture
  rule: A server that issues its own tokens accepts only https and localhost redirect URIs.
  spec:
    2025-03-26: basic/authorization#security-considerations
  test: With --register-clients, a test client with a plain http, non-loopback URI must be refused, at registration or at authorization.
  fix: Reject such redirect URIs when a client registers.

- id: auth.own-as-enforces-pkce
  level: MUST
  revisions: 2025-03-26
  transports: [sse, http]
  observe: fixture
  rule: A server that issues its own tokens requires PKCE to exchange a code.
  spec:
    2025-03-26: basic/authorization#implementation-requirements
  test: With --register-clients, a test client tries without a challenge, without a verifier and with a wrong one. None may get a token.
  fix: Require code_challenge, and check code_verifier against it at the token endpoint.

- id: auth.own-as-token-lifetime
  level: NOTE
  revisions: 2025-03-26
  transports: [sse, http]
  observe: none
  rule: A server that issues its own tokens makes them expire and rotates them.
  spec:
    2025-03-26: basic/authorization#implementation-requirements
  fix: Issue short-lived access tokens, and replace the refresh token on each use.
  unchecked: The specification sets no lifetime, and a token without expires_in may still expire.

- id: auth.own-as-third-party-binding
  level: MUST
  revisions: 2025-03-26
  transports: [sse, http]
  observe: none
  rule: A server that delegates authorization honours its own tokens only while the third party's are valid.
  spec:
    2025-03-26: basic/authorization#session-binding-requirements
  fix: Store a secure mapping to the third-party token, and check that token before honouring yours.
  unchecked: A client cannot see the server's session with the third party.
