- name: sse-ignores-origin
  about: Never reads the Origin header on the two-endpoint transport.
  trips: [sse.origin-rejected]
  transports: [sse]
  steps:
    - {on: receive, remove: /http/headers/origin}

- name: sse-origin-only-on-stream
  about: Checks Origin on the stream, and takes a POST from anywhere.
  trips: [sse.origin-rejected]
  transports: [sse]
  steps:
    - {on: receive, when: {http: {verb: POST}}, remove: /http/headers/origin}

- name: sse-origin-only-on-posts
  about: Checks Origin on each POST, and opens a stream for any page.
  trips: [sse.origin-rejected]
  transports: [sse]
  steps:
    - {on: receive, when: {http: {verb: GET}}, remove: /http/headers/origin}

- name: sse-stream-202
  about: Opens its stream with status 202.
  trips: [sse.stream-endpoint]
  transports: [sse]
  steps:
    - {on: respond, when: {stream: get, status: 200}, set: {/status: 202}}

- name: sse-message-before-endpoint
  about: Sends a notification before the endpoint event.
  trips: [sse.endpoint-event]
  also: [lifecycle.initialize-first]
  transports: [sse]
  steps:
    - {on: start, before: [message: {method: sse/connection, params: {message: Connected}}]}

- name: sse-endpoint-takes-no-notifications
  about: Answers a posted notification with 405.
  trips: [sse.post-endpoint]
  revisions: ..2025-11-25
  transports: [sse]
  steps:
    - {on: respond, when: {request: {method: notifications/initialized}}, set: {/status: 405}}

- name: sse-text-keep-alive
  about: Sends the word ping as a message event.
  trips: [sse.message-events]
  transports: [sse]
  steps:
    - {on: send, when: {sse: {event: endpoint}}, after: [raw: "data: ping\n\n"]}

- name: sse-response-in-post-body
  about: Answers a request with the id "7" in the body of its POST, and not on the stream.
  trips: [sse.message-events]
  also: [jsonrpc.request-answered]
  transports: [sse]
  steps:
    - {on: receive, where: {id: "7"}, set: {/status: 200}, drop: true}
    - {on: respond, when: {request: {id: "7"}}, set: {/body: {jsonrpc: "2.0", id: "7", result: {}}}}

- name: sse-absolute-endpoint
  about: Announces an absolute URL, leaves its message events unnamed, and answers each POST with 200 and some text.
  transports: [sse]
  steps:
    - {on: send, when: {sse: {event: endpoint}}, set: {/sse/data: "http://${http.headers.host}${sse.data}"}}
    - {on: send, when: {sse: {event: message}}, remove: /sse/event}
    - {on: respond, when: {status: 202}, set: {/status: 200, /body: Accepted}}

- name: sse-relative-endpoint
  about: Announces a URI with no leading slash, and answers each POST with 204.
  transports: [sse]
  steps:
    - {on: send, when: {sse: {event: endpoint}}, replace: {/sse/data: ["^/", ""]}}
    - {on: respond, when: {status: 202}, set: {/status: 204}}
