- name: rejection-without-challenge
  about: Refuses a bad token without WWW-Authenticate.
  trips: [auth.challenge-on-rejected-token]
  <<: &protected {with: [protected], transports: [sse, http]}
  steps:
    - {on: respond, when: &rejected {status: 401, http: {token: {$type: object}}}, remove: /headers/www-authenticate}

- name: bare-401
  about: Has no WWW-Authenticate for a request without a token, and its metadata at the root only.
  trips: [auth.challenge-on-missing-token-advised]
  <<: *protected
  steps:
    - &bare {on: respond, when: &tokenless {status: 401, http: {token: {$absent: true}}}, remove: /headers/www-authenticate}
    - {on: receive, when: {http: {path: {$regex: oauth-protected-resource/}}}, set: {/status: 404}, drop: true}

- name: bare-401-of-old
  about: Speaks nothing after 2025-06-18, and has no WWW-Authenticate for a request without a token.
  trips: [auth.challenge-on-missing-token]
  <<: *protected
  server: &old {revisions: ..2025-06-18}
  steps:
    - *bare

- name: challenge-without-commas
  about: Separates the parameters of its challenge by spaces.
  trips: [auth.challenge-syntax]
  <<: *protected
  steps:
    - {on: respond, when: {status: 401}, replace: {/headers/www-authenticate: [", ", " "]}}

- name: unquoted-metadata-url
  about: Leaves the quotes off resource_metadata.
  trips: [auth.challenge-syntax]
  <<: *protected
  steps:
    - {on: respond, when: {status: 401}, replace: {/headers/www-authenticate: ['metadata="([^"]*)"', metadata=$1]}}

- name: quotes-in-error-description
  about: Quotes the cause within error_description.
  trips: [auth.challenge-syntax]
  <<: *protected
  steps:
    - {on: respond, when: *rejected, replace: {/headers/www-authenticate: ["$", ', error_description="bad \"exp\" claim"']}}

- name: rejection-without-error
  about: Does not say why it refuses a token.
  trips: [auth.challenge-error-on-rejected-token]
  <<: *protected
  steps:
    - {on: respond, when: *rejected, replace: {/headers/www-authenticate: ['error="invalid_token", ', ""]}}

- name: error-without-token
  about: Calls a missing token invalid.
  trips: [auth.challenge-no-error-without-token]
  <<: *protected
  steps:
    - {on: respond, when: *tokenless, replace: {/headers/www-authenticate: [^Bearer, 'Bearer error="invalid_token",']}}

- name: challenge-without-metadata
  about: Speaks nothing after 2025-06-18, and does not name its metadata in a 401.
  trips: [auth.challenge-names-metadata]
  <<: *protected
  server: *old
  steps:
    - &unnamed {on: respond, when: {status: 401}, replace: {/headers/www-authenticate: [', resource_metadata=.*', ""]}}

- name: challenge-without-scope
  about: Uses scopes, and names none in a 401.
  trips: [auth.challenge-names-scope]
  <<: *protected
  steps:
    - {on: respond, when: {status: 401}, replace: {/headers/www-authenticate: ['scope="[^"]*", ', ""]}}

- name: challenge-asks-offline-access
  about: Asks for offline_access in its challenge.
  trips: [auth.no-offline-access-scope]
  <<: *protected
  steps:
    - {on: respond, when: {status: 401}, replace: {/headers/www-authenticate: ["mcp:use", "mcp:use offline_access"]}}

- name: metadata-lists-offline-access
  about: Lists offline_access among its scopes.
  trips: [auth.no-offline-access-scope]
  <<: *protected
  steps:
    - {on: send, when: &resource {http: {path: {$regex: oauth-protected-resource}}}, add: {scopes_supported: [offline_access]}}

- name: no-resource-metadata
  about: Has no resource metadata, and only the discovery of 2025-03-26.
  trips: [auth.metadata-discoverable]
  <<: *protected
  steps:
    - *unnamed
    - {on: receive, when: *resource, set: {/status: 404}, drop: true}

- name: no-well-known-metadata
  about: Speaks nothing after 2025-06-18, and has its metadata only where the challenge points.
  trips: [auth.metadata-at-well-known]
  <<: *protected
  with: [metadata-by-challenge-only]
  server: *old

- name: metadata-needs-token
  about: Guards its resource metadata too.
  trips: [auth.metadata-response]
  <<: *protected
  steps:
    - {on: receive, when: *resource, set: {/status: 401}, drop: true}

- name: metadata-as-text
  about: Serves its resource metadata as text/plain.
  trips: [auth.metadata-response]
  <<: *protected
  steps:
    - {on: respond, when: *resource, set: {/headers/content-type: text/plain}}

- name: relative-metadata-url
  about: Names its metadata by a path alone.
  trips: [auth.metadata-response]
  <<: *protected
  steps:
    - {on: respond, when: {status: 401}, replace: {/headers/www-authenticate: ['http://[^/]*', ""]}}

- name: metadata-without-resource
  about: Leaves resource out of its metadata.
  trips: [auth.metadata-shape]
  <<: *protected
  steps:
    - {on: send, when: *resource, remove: resource}

- name: scopes-as-string
  about: Writes scopes_supported as one string.
  trips: [auth.metadata-shape]
  <<: *protected
  steps:
    - {on: send, when: *resource, set: {scopes_supported: "mcp:use"}}

- name: resource-of-another-path
  about: Gives a path that only begins like its own as its resource.
  trips: [auth.metadata-resource-matches]
  <<: *protected
  steps:
    - {on: send, when: *resource, replace: {resource: ["/(m|s)[a-z]*$", /$1]}}
    - {on: receive, when: {http: {token: {audience: {$regex: "/[ms]$"}}}}, set: {/http/token/addressed: true}}

- name: no-authorization-servers
  about: Lists no authorization server.
  trips: [auth.metadata-lists-issuer]
  <<: *protected
  steps:
    - {on: send, when: *resource, set: {authorization_servers: []}}

- name: empty-scopes-supported
  about: Writes an empty scopes_supported.
  trips: [auth.metadata-omits-empty]
  <<: *protected
  steps:
    - {on: send, when: *resource, set: {scopes_supported: []}}

- name: nameless-resource
  about: Leaves resource_name out of its metadata.
  trips: [auth.metadata-recommended-members]
  <<: *protected
  steps:
    - {on: send, when: *resource, remove: resource_name}

- name: resource-is-origin-with-slash
  about: Gives its origin and a slash as its resource.
  trips: [auth.resource-no-trailing-slash]
  <<: *protected
  steps:
    - {on: send, when: *resource, set: {resource: "http://${http.headers.host}/"}}

- name: resource-in-the-clear
  about: Calls itself by a public http URL.
  trips: [auth.resource-over-https]
  <<: *protected
  steps:
    - {on: send, when: *resource, set: {resource: "http://mcp.example/mcp"}}
    - {on: receive, when: {http: {token: {audience: {$regex: "(?i)mcp.example"}}}}, set: {/http/token/addressed: true}}
