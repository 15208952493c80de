- name: issuer-without-metadata
  about: Its authorization server publishes no metadata.
  trips: [auth.as-metadata-rfc8414, auth.as-metadata-discoverable]
  <<: &protected {with: [protected], transports: [sse, http]}
  steps:
    - &unpublished {on: receive, when: &issuer {http: {path: /.well-known/oauth-authorization-server}}, set: {/status: 404}, drop: true}

- name: openid-discovery-too-early
  about: Speaks nothing after 2025-06-18, and its authorization server has an OpenID document only.
  trips: [auth.as-metadata-rfc8414]
  <<: *protected
  with: [openid-discovery-only]
  server: {revisions: ..2025-06-18}

- name: default-endpoints-only
  about: Speaks nothing after 2025-03-26, and has the default endpoints in place of metadata.
  trips: [auth.as-metadata-on-origin]
  <<: *protected
  with: [oauth-of-2025-03-26]
  steps:
    - *unpublished

- name: issuer-metadata-under-path
  about: Speaks nothing after 2025-03-26, and has the metadata under the path of its endpoint.
  trips: [auth.as-metadata-at-root]
  <<: *protected
  with: [oauth-of-2025-03-26]
  steps:
    - *unpublished
    - {on: receive, replace: {/http/path: ["^/(mcp|sse)/", /]}}

- name: no-default-endpoints
  about: Speaks nothing after 2025-03-26, and has neither metadata nor the default endpoints.
  trips: [auth.as-default-endpoints]
  also: [auth.as-metadata-on-origin]
  <<: *protected
  with: [default-endpoints-only]
  steps:
    - {on: receive, when: {http: {path: {$in: [/token, /authorize, /register]}}}, set: {/status: 404}, drop: true}

- name: issuer-without-response-types
  about: Its authorization server leaves out response_types_supported.
  trips: [auth.as-metadata-shape]
  <<: *protected
  steps:
    - {on: send, when: *issuer, remove: response_types_supported}

- name: issuer-of-another-name
  about: Its authorization server calls itself by another URL than the one listed.
  trips: [auth.as-issuer-matches]
  <<: *protected
  steps:
    - {on: send, when: *issuer, replace: {issuer: ["$", /tenant]}}

- name: issuer-with-slash
  about: Its authorization server adds a slash to the URL that is listed.
  trips: [auth.as-issuer-matches]
  <<: *protected
  revisions: 2026-07-28..
  steps:
    - {on: send, when: *issuer, replace: {issuer: ["$", /]}}

- name: token-endpoint-in-the-clear
  about: Its authorization server has a public http token endpoint.
  trips: [auth.as-over-https]
  <<: *protected
  steps:
    - {on: send, when: *issuer, set: {token_endpoint: "http://login.example/token"}}

- name: pkce-not-advertised
  about: Its authorization server names no PKCE methods.
  trips: [auth.as-pkce-advertised]
  <<: *protected
  steps:
    - {on: send, when: *issuer, remove: code_challenge_methods_supported}

- name: plain-pkce-only
  about: Its authorization server has the PKCE method plain only.
  trips: [auth.as-pkce-s256]
  <<: *protected
  steps:
    - {on: send, when: *issuer, set: {code_challenge_methods_supported: [plain]}}

- name: no-dynamic-registration
  about: Its authorization server registers no clients.
  trips: [auth.as-dynamic-registration]
  <<: *protected
  steps:
    - {on: send, when: *issuer, remove: registration_endpoint}

- name: no-client-id-documents
  about: Its authorization server fetches no client's metadata document, as the reference server's never does.
  trips: [auth.as-client-id-documents]
  <<: *protected

- name: iss-not-advertised
  about: Its authorization server does not say that it sends iss.
  trips: [auth.as-iss-in-responses]
  <<: *protected
  steps:
    - {on: send, when: *issuer, remove: authorization_response_iss_parameter_supported}

- name: redirects-anywhere
  about: Sends the error for an unknown client to the redirect URI that came with it.
  trips: [auth.own-as-validates-redirect]
  <<: *protected
  steps:
    - on: respond
      when: {status: 400, http: {path: /authorize}}
      set: {/status: 302, /headers/location: "${http.query}"}
      replace: {/headers/location: [".*redirect_uri=(\\w+)%3A%2F%2F([^%]*)%2F([^&]*).*", "$1://$2/$3?error=invalid_client"]}

- name: own-token-endpoint-in-the-clear
  about: Has a token endpoint on plain http, under its own public name.
  trips: [auth.own-as-over-https]
  <<: *protected
  steps:
    - {on: send, when: {http: {path: {$regex: oauth-protected-resource}}}, set: {resource: "https://mcp.example/mcp"}}
    - {on: receive, when: {http: {token: {audience: {$regex: "(?i)mcp.example"}}}}, set: {/http/token/addressed: true}}
    - {on: send, when: *issuer, set: {token_endpoint: "http://mcp.example/token"}}

- name: plain-http-redirect-uris
  about: Registers and uses redirect URIs on plain http.
  trips: [auth.own-as-redirect-scheme]
  <<: *protected
  steps:
    - {on: receive, when: {http: {path: /register}}, replace: {/raw: ["http://([a-z])", "https://$1"]}}
    - {on: receive, replace: {/http/query: ["http%3A%2F%2F([a-z])", "https%3A%2F%2F$1"]}}
    - {on: respond, replace: {/headers/location: ["^https:", "http:"]}}

- name: pkce-optional
  about: Gives a token for a code that was asked for without PKCE.
  trips: [auth.own-as-enforces-pkce]
  <<: *protected
  steps:
    - on: receive
      when: {http: {path: /authorize, query: {$not: {$contains: code_challenge}}}}
      replace: {/http/query: ["$", "&code_challenge=E9Melhoa2OwvFrEMTJguCHaoeK1t8URWbuGJSstw-cM&code_challenge_method=S256"]}
    - on: receive
      when: {http: {path: /token}, raw: {$not: {$contains: code_verifier}}}
      replace: {/raw: ["$", "&code_verifier=dBjftJeZ4CVP-mB92K27uhbUJU1p1r_wW1gFWFOEjXk"]}
