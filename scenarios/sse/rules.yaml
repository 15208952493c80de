- id: sse.stream-endpoint
  level: MUST
  revisions: 2024-11-05
  transports: [sse]
  observe: probe
  rule: A GET on the server's SSE URL opens an event stream.
  spec:
    2024-11-05: basic/transports#http-with-sse
  test: Each stream must open with status 200. A URL that opens no event stream at all cannot be told from a wrong URL, so that run has no verdict.
  fix: Answer the GET with Content-Type text/event-stream, and keep the response open.

- id: sse.endpoint-event
  level: MUST
  revisions: 2024-11-05
  transports: [sse]
  observe: probe
  rule: A new stream starts with an endpoint event that gives the URI to post messages to.
  spec:
    2024-11-05: basic/transports#http-with-sse
  test: The event must come before any message. The URI may be relative, and comments may precede it. Without the event nothing can be checked, so that run has no verdict.
  fix: Send an event named endpoint as soon as the stream opens, with the bare URI as its data.

- id: sse.post-endpoint
  level: MUST
  revisions: 2024-11-05
  transports: [sse]
  observe: probe
  rule: The URI in the endpoint event accepts messages by POST.
  spec:
    2024-11-05: basic/transports#http-with-sse
  test: Any 2xx passes, with any body, and a bare 405 or a redirect to a GET breaks it. If the URI takes no message at all, the run has no verdict.
  fix: Announce a URI that routes to your POST handler, including any path prefix.

- id: sse.message-events
  level: SHOULD
  revisions: 2024-11-05
  transports: [sse]
  observe: wire
  rule: The server's messages arrive on the stream as message events that hold JSON.
  spec:
    2024-11-05: basic/transports#http-with-sse
  test: Unnamed events count as message events, and comments are allowed. A response in the POST body alone does not count.
  fix: Write every response and notification to the stream as an event named message.

- id: sse.origin-rejected
  level: MUST
  revisions: 2024-11-05
  transports: [sse]
  observe: probe
  rule: Both HTTP+SSE endpoints refuse a request from an untrusted Origin.
  spec:
    2024-11-05: basic/transports#security-warning
  test: An accepted GET and POST are repeated with foreign and look-alike origins, and any refusal passes. Only a loopback server without credentials, or one whose policy --origins states, can fail.
  fix: Compare Origin with a list of allowed origins on both endpoints, and answer 403 otherwise.

- id: sse.deprecated
  level: NOTE
  revisions: 2026-07-28..
  transports: [sse]
  observe: none
  rule: Servers use Streamable HTTP rather than the deprecated HTTP+SSE transport.
  spec:
    2026-07-28: basic/transports/streamable-http#httpsse-transport-2024-11-05
  fix: Offer a Streamable HTTP endpoint, and keep HTTP+SSE only for old clients.
  unchecked: The old transport may be kept beside a Streamable HTTP endpoint at a URL that the client does not know.
