- id: version.echo-supported
  level: MUST
  revisions: 2024-11-05..2025-11-25
  observe: probe
  rule: When initialize asks for a version that the server supports, the server answers with that version.
  spec:
    2024-11-05: basic/lifecycle#version-negotiation
  test: A version that the server itself offered is requested on a new connection.
  fix: Return the requested protocolVersion whenever it is in your supported list.

- id: version.counter-offer
  level: MUST
  revisions: 2024-11-05..2025-11-25
  observe: probe
  rule: When initialize asks for an unsupported version, the result names a supported one instead.
  spec:
    2024-11-05: basic/lifecycle#version-negotiation
  test: An impossible date is requested, and must not be echoed. An error in reply is judged by version.counter-offer-latest.
  fix: Compare protocolVersion with your supported list instead of copying it into the result.

- id: version.counter-offer-latest
  level: SHOULD
  revisions: 2024-11-05..2025-11-25
  observe: probe
  rule: When initialize asks for an unsupported version, the server offers its newest one.
  spec:
    2024-11-05: basic/lifecycle#version-negotiation
  test: A far-future date is requested. The offer must be the newest handshake revision that the server accepts, and not an error.
  fix: Fall back to your newest handshake revision when the requested one is unknown.

- id: version.unsupported-error
  level: MUST
  revisions: 2026-07-28..
  observe: probe
  rule: A request for a protocol version that the server does not support gets error -32022.
  spec:
    2026-07-28: basic/versioning#protocol-version-negotiation
  test: A past and a future date are sent as the version, the same in _meta and in the header, before the connection has served a request.
  fix: Check the version in _meta on every request, server/discover included, and answer -32022 if it is unknown.

- id: version.unsupported-error-data
  level: MUST
  revisions: 2026-07-28..
  observe: probe
  rule: Error -32022 gives the supported versions in data.supported and the refused one in data.requested.
  spec:
    2026-07-28: schema#unsupportedprotocolversionerror
  test: The error is provoked with an impossible date. The list may be in any order, with or without handshake revisions.
  fix: Put a supported array and the requested string in the error's data.

- id: version.initialize-names-versions
  level: SHOULD
  revisions: 2026-07-28..
  observe: probe
  rule: A server that refuses initialize says in the error which versions it supports.
  spec:
    2026-07-28: basic/versioning#backward-compatibility-with-initialization-based-versions
  test: A 2025-11-25 initialize is sent, and the error's message and data are searched for a version. Any code is allowed.
  fix: List your versions in the message of the error that answers initialize.

- id: version.dual-era-initialize
  level: SHOULD
  revisions: 2026-07-28..
  observe: probe
  rule: A server that lists a handshake revision as supported serves a client that initializes with it.
  spec:
    2026-07-28: basic/versioning#compatibility-matrix
  test: Each listed handshake revision is initialized on a new connection. Over HTTP a refusal gives no verdict, as another URL may serve it.
  fix: Handle initialize for each older revision in supportedVersions, or take that revision off the list.

- id: version.extension-id-format
  level: MUST
  revisions: 2026-07-28..
  observe: wire
  rule: An extension identifier is a valid _meta key with a prefix, such as com.example/feature.
  spec:
    2026-07-28: basic/versioning#extension-negotiation
  test: Read from the keys of capabilities.extensions. Any vendor is allowed, and experimental is not judged.
  fix: Name the extension with your reversed domain, a slash and a name.
  capability: extensions

- id: version.extension-fallback
  level: MUST
  revisions: 2026-07-28..
  observe: wire
  rule: A client that has not declared an extension gets core behaviour or an error.
  spec:
    2026-07-28: basic/versioning#extension-negotiation
  test: A task in answer to a request that did not declare the tasks extension breaks it. The results of other extensions cannot be told from core ones.
  fix: Check the request's declared extensions first, then fall back or answer -32021.
  needs_tool_call: true
  capability: extensions
