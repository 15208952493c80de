# For the observer that compares the ids.
- id: session/several
  transports: [http]
  revisions: ..2025-11-25
  connection: bare
  applies: &has-sessions {server.session: {$type: string}}
  steps:
    - call: initialize
    - call: initialize
    - call: initialize

# On Connection: close, see scenarios/http/scenarios-origin.yaml.
- id: session/missing-id
  applies: *has-sessions
  otherwise: &no-sessions the server issues no session ids
  steps:
    - {call: "${list}", given: {outcome: result}}
    - call: "${list}"
      headers: &no-id {Mcp-Session-Id: null, Connection: close}
      expect: &bad-request
        rule: session.missing-id-400
        applies: {outcome: {$in: [error, refused]}}
        otherwise: the server does not require its session id
        status: 400
        says: HTTP 400
    - {await: stream, wait: none, given: &streams {mediaType: text/event-stream}, otherwise: the server offers no GET stream}
    - http: GET
      headers: *no-id
      # A server of both eras may take it for a GET of the era that has none.
      expect: {<<: *bad-request, when: {status: {$not: 405}}}
    - hang_up: last

- id: session/deleted
  connection: own
  applies: *has-sessions
  otherwise: *no-sessions
  steps:
    - {call: "${probe}", given: {outcome: result}}
    - http: DELETE
      given: {outcome: accepted}
      otherwise: the server does not let a client end its session
      as: deleted
    - call: "${probe}"
      headers: {Connection: close}
      expect: &not-found
        rule: session.terminated-404
        when: {$any: [status: 404, $where: {deleted.status: {$not: 202}}]}
        otherwise: the server accepted the DELETE with 202, and may not have carried it out yet
        status: 404
        says: HTTP 404 for a session that was deleted
    - {check: last, given: {status: 404}}
    - {await: stream, wait: none, as: standing}
    - http: GET
      flawed: true
      expect: {<<: *not-found, when: {status: {$not: 405}, $where: {standing: *streams}}}
    - http: DELETE
      flawed: true
      # Deleting twice may succeed twice.
      expect: {<<: *not-found, when: {status: {$min: 400}}}

- id: session/invented-id
  applies: {server.handshake: false}
  otherwise: the server also speaks revisions that have sessions
  steps:
    - {call: "${list}", given: {outcome: result}}
    - call: "${list}"
      headers: {Mcp-Session-Id: "${unique}"}
      expect: {rule: session.id-ignored, outcome: result, says: "a result, as without Mcp-Session-Id"}
