- name: sse-ignores-origin
  about: Never reads the Origin header on the two-endpoint transport.
  trips: [sse.origin-rejected]
  transports: [sse]
  steps:
    - {on: receive, remove: /http/headers/origin}
