- id: ping.answered
  level: MUST
  revisions: 2024-11-05..2025-11-25
  observe: probe
  also_observed: true
  rule: A ping is answered promptly with an empty result.
  spec:
    2024-11-05: basic/utilities/ping#behavior-requirements
  test: A ping is sent after the handshake. Any object passes as the result, an error does not.
  fix: Add a ping handler that returns {}.
  replaces: [jsonrpc.request-answered]

- id: ping.periodic
  level: NOTE
  revisions: 2024-11-05..2025-11-25
  observe: none
  rule: The server pings the client now and then, at a modest rate that can be configured.
  spec:
    2024-11-05: basic/utilities/ping#implementation-considerations
  fix: Ping idle connections on a configurable interval, with a timeout that suits the network.
  unchecked: Sending pings is optional and has no set interval, so their absence proves nothing.

- id: ping.failure-handled
  level: NOTE
  revisions: 2024-11-05..2025-11-25
  observe: none
  rule: A ping that times out is treated as a connection failure and logged.
  spec:
    2024-11-05: basic/utilities/ping#error-handling
  fix: Log unanswered pings, and treat the connection as failed.
  unchecked: A client sees neither the server's timeout nor its log.
