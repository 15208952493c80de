- name: ignores-origin
  about: Never reads the Origin header.
  trips: [http.origin-rejected]
  transports: [http]
  steps:
    - {on: receive, remove: /http/headers/origin}

- name: origin-by-prefix
  about: Trusts any Origin that starts with http://localhost.
  trips: [http.origin-rejected]
  transports: [http]
  steps:
    - {on: receive, at: /http/headers/origin, where: {$regex: "^http://localhost"}, remove: .}

- name: origin-by-substring
  about: Trusts any Origin that holds 127.0.0.1.
  trips: [http.origin-rejected]
  transports: [http]
  steps:
    - {on: receive, at: /http/headers/origin, where: {$contains: 127.0.0.1}, remove: .}

- name: origin-only-on-initialize
  about: Checks Origin when a session opens, and never inside it.
  trips: [http.origin-rejected]
  revisions: &sessions ..2025-11-25
  transports: [http]
  steps:
    - {on: receive, when: {$not: {request: {method: initialize}}}, remove: /http/headers/origin}

- name: origin-not-on-initialize
  about: Checks Origin inside a session, but lets any page open one.
  trips: [http.origin-rejected]
  revisions: *sessions
  transports: [http]
  steps:
    - {on: receive, where: {method: initialize}, remove: /http/headers/origin}

- name: origin-not-on-notifications
  about: Accepts a notification before it checks Origin.
  trips: [http.origin-rejected]
  revisions: *sessions
  transports: [http]
  steps:
    - {on: receive, where: {id: {$absent: true}}, remove: /http/headers/origin}

- name: origin-not-on-get
  about: Opens its GET stream for any Origin.
  trips: [http.origin-rejected]
  revisions: *sessions
  transports: [http]
  steps:
    - {on: receive, when: {http: {verb: GET}}, remove: /http/headers/origin}

- name: origin-not-on-delete
  about: Ends a session for any Origin.
  trips: [http.origin-rejected]
  revisions: *sessions
  transports: [http]
  steps:
    - {on: receive, when: {http: {verb: DELETE}}, remove: /http/headers/origin}

- name: foreign-origin-400
  about: Refuses a foreign Origin with 400.
  trips: [http.origin-403]
  transports: [http]
  steps:
    - {on: respond, when: {status: 403}, set: {/status: 400}}

- name: foreign-origin-get-404
  about: Refuses a foreign Origin with 403, except on GET.
  trips: [http.origin-403]
  revisions: 2025-11-25
  transports: [http]
  steps:
    - {on: respond, when: {status: 403, http: {verb: GET}}, set: {/status: 404}}

- name: asks-for-no-credentials
  about: Serves anyone, as the reference server always does.
  trips: [http.authentication]
  transports: [sse, http]
