- id: sse.stream-endpoint
  level: MUST
  revisions: 2024-11-05
  transports: [sse]
  observe: probe
  rule: A GET on the server's SSE URL opens an event stream.
  spec:
    2024-11-05: basic/transports#http-with-sse
  test: The answer must be 200 with the media type text/event-stream. An authorization challenge is allowed.
  fix: Answer the GET with Content-Type text/event-stream, and keep the response open.
  unchecked: No check is written yet.

- id: sse.endpoint-event
  level: MUST
  revisions: 2024-11-05
  transports: [sse]
  observe: probe
  rule: A new stream starts with an endpoint event that gives the URI to post messages to.
  spec:
    2024-11-05: basic/transports#http-with-sse
  test: The event must come before any message. The URI may be relative, and comments may precede it.
  fix: Send an event named endpoint as soon as the stream opens, with the bare URI as its data.
  unchecked: No check is written yet.

- id: sse.post-endpoint
  level: MUST
  revisions: 2024-11-05
  transports: [sse]
  observe: probe
  rule: The URI in the endpoint event accepts messages by POST.
  spec:
    2024-11-05: basic/transports#http-with-sse
  test: An initialize is posted while the stream is open. Any 2xx passes, with any body.
  fix: Announce a URI that routes to your POST handler, including any path prefix.
  unchecked: No check is written yet.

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
  unchecked: No check is written yet.

- id: sse.origin-rejected
  level: MUST
  revisions: 2024-11-05
  transports: [sse]
  observe: probe
  rule: Both HTTP+SSE endpoints refuse a request from an untrusted Origin.
  spec:
    2024-11-05: basic/transports#security-warning
  test: An accepted GET and POST are repeated with a foreign Origin, and any refusal passes. Only an open loopback server, or one with a known policy, can fail.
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
