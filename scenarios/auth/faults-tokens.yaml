- name: missing-token-403
  about: Says 403 to a request without credentials.
  trips: [auth.missing-token-401]
  <<: &protected {with: [protected], transports: [sse, http]}
  steps:
    - {on: respond, when: {status: 401, http: {headers: {authorization: {$absent: true}}}}, set: {/status: 403}}

- name: login-page-for-lists
  about: Opens a connection for anyone, and redirects a list of prompts without a token to a login page.
  trips: [auth.missing-token-401]
  <<: *protected
  server: {protected: {methods: [prompts/list]}}
  steps:
    - {on: respond, when: {status: 401, http: {headers: {authorization: {$absent: true}}}}, set: {/status: 302, /headers/location: /login}}

- name: bad-token-500
  about: Fails with 500 on every token that it cannot verify.
  trips: [auth.invalid-token-401]
  <<: *protected
  steps:
    - {on: respond, when: {status: 401, http: {token: {$type: object}}}, set: {/status: 500}}

- name: any-token-will-do
  about: Takes any token at all.
  trips: [auth.invalid-token-401]
  <<: *protected
  steps:
    - on: receive
      when: {http: {token: {$any: [signed: false, trusted: false, addressed: false, current: false]}}}
      set: &let-in
        /http/token: {signed: true, trusted: true, addressed: true, current: true, user: assay-first, scopes: ["mcp:use"]}

- name: expiry-ignored
  about: Never looks at the expiry of a token.
  trips: [auth.expired-token-401]
  <<: *protected
  steps:
    - {on: receive, when: &jwt {http: {token: {user: {$regex: ^assay}}}}, set: {/http/token/current: true}}

- name: expired-token-403
  about: Says 403 to an expired token.
  trips: [auth.expired-token-401]
  <<: *protected
  steps:
    - {on: respond, when: {http: {token: {signed: true, current: false}}}, set: {/status: 403}}

- name: signature-ignored
  about: Reads the claims of a token without verifying its signature.
  trips: [auth.foreign-token-rejected]
  <<: *protected
  steps:
    - {on: receive, when: *jwt, set: {/http/token/signed: true}}

- name: unsigned-token-accepted
  about: Takes a token whose algorithm is none.
  trips: [auth.foreign-token-rejected]
  <<: *protected
  steps:
    - {on: receive, when: {http: {headers: {authorization: {$regex: '\.$'}}}}, set: {/http/token/signed: true}}

- name: issuer-ignored
  about: Never looks at the issuer of a token.
  trips: [auth.foreign-token-rejected]
  <<: *protected
  steps:
    - {on: receive, when: *jwt, set: {/http/token/trusted: true}}

- name: audience-ignored
  about: Never looks at the audience of a token.
  trips: [auth.audience-checked]
  <<: *protected
  steps:
    - {on: receive, when: *jwt, set: {/http/token/addressed: true}}

- name: audience-list-ignored
  about: Checks an audience that is a string, and passes over one that is a list.
  trips: [auth.audience-checked]
  <<: *protected
  steps:
    - {on: receive, when: {http: {token: {audience: {$type: array}}}}, set: {/http/token/addressed: true}}

- name: audience-case-sensitive
  about: Refuses its own URI with the scheme in upper case.
  trips: [auth.uppercase-resource-accepted]
  <<: *protected
  steps:
    - {on: receive, when: {http: {token: {audience: {$regex: ^HTTP}}}}, set: {/http/token/addressed: false}}

- name: lower-case-bearer-only
  about: Takes a token after "bearer", and not after "Bearer".
  trips: [auth.bearer-header-accepted]
  <<: *protected
  steps:
    - {on: receive, when: {http: {headers: {authorization: {$regex: "^Bearer ."}}}}, set: {/http/token/signed: false}}

- name: bearer-case-sensitive
  about: Takes the scheme as "Bearer" or "bearer", and not in capitals.
  trips: [auth.bearer-scheme-any-case]
  <<: *protected
  steps:
    - {on: receive, when: {http: {headers: {authorization: {$regex: ^BEARER}}}}, remove: [/http/token, /http/headers/authorization]}

- name: token-in-query
  about: Takes a token from the query string.
  trips: [auth.query-token-ignored]
  <<: *protected
  steps:
    - on: receive
      when: {http: {query: {$contains: access_token=}}}
      set: *let-in
      replace: {/http/query: ["&?access_token=.*", ""]}

- name: session-as-credential
  about: Checks the token when a session opens, and trusts the session id from then on.
  trips: [auth.session-is-no-credential]
  <<: *protected
  steps:
    - {on: receive, when: {http: {verb: POST, token: {$absent: true}, headers: {mcp-session-id: {$type: string}}}}, set: *let-in}
    - {on: receive, when: {http: {path: /messages, token: {$absent: true}}}, set: *let-in}

- name: stream-needs-no-token
  about: Opens a session's event stream for whoever has its id.
  trips: [auth.session-is-no-credential]
  <<: *protected
  transports: [http]
  steps:
    - {on: receive, when: {http: {verb: GET, path: /mcp, token: {$absent: true}}}, set: *let-in}

- name: delete-needs-no-token
  about: Ends a session for whoever has its id.
  trips: [auth.session-is-no-credential]
  <<: *protected
  transports: [http]
  steps:
    - {on: receive, when: {http: {verb: DELETE, token: {$absent: true}}}, set: *let-in}

- name: empty-bearer-500
  about: Fails with 500 on "Bearer" without a token.
  trips: [auth.malformed-request-400]
  <<: *protected
  steps:
    - {on: respond, when: {http: {headers: {authorization: Bearer}}}, set: {/status: 500}}

- name: acts-before-refusing
  about: Runs a call, and only then finds its token forged.
  trips: [auth.refused-request-not-processed]
  <<: *protected
  steps:
    - {on: receive, where: {method: tools/call}, when: {http: {token: {signed: false}}}, tell: ["${message}"]}

- name: token-passthrough
  about: Sends the client's token on to an upstream API.
  trips: [auth.no-token-passthrough]
  <<: *protected
  steps:
    - {on: receive, where: {params: {name: test_upstream}}, copy: {params/arguments/authorization: /http/headers/authorization}}

- name: own-scheme
  about: Wants an API key, which is legal, though no client can sign in by itself.
  trips: [auth.http-follows-spec]
  <<: *protected
  with: [api-key]
  headers: {X-Api-Key: reference-key}

- name: tool-scope-ignored
  about: Runs a tool for a token that lacks its scopes.
  trips: [auth.scope-enforced]
  <<: *protected
  steps:
    - {on: receive, where: {method: tools/call}, add: {/http/token/scopes: ["notes:read", "notes:write"]}}

- name: too-little-scope-401
  about: Says 401 to a token that has too little scope.
  trips: [auth.insufficient-permission-403, auth.insufficient-scope-403]
  <<: *protected
  steps:
    - {on: respond, when: &for-scope {status: 403, headers: {www-authenticate: {$type: string}}}, set: {/status: 401}}

- name: bare-403-for-scope
  about: Refuses a token with too little scope without a challenge.
  trips: [auth.insufficient-scope-challenge]
  <<: *protected
  steps:
    - {on: respond, when: *for-scope, remove: /headers/www-authenticate}

- name: scope-challenge-without-scopes
  about: Says that the scope is insufficient, but not which is needed.
  trips: [auth.insufficient-scope-names-scopes]
  <<: *protected
  steps:
    - {on: respond, when: *for-scope, replace: {/headers/www-authenticate: [' scope="[^"]*",', ""]}}

- name: scope-challenge-without-metadata
  about: Leaves resource_metadata out of its 403.
  trips: [auth.insufficient-scope-names-metadata]
  <<: *protected
  steps:
    - {on: respond, when: *for-scope, replace: {/headers/www-authenticate: [', resource_metadata=.*', ""]}}

- name: one-scope-at-a-time
  about: Names one of a tool's two scopes, and the other only once that is granted.
  trips: [auth.scope-challenge-complete]
  <<: *protected
  steps:
    - on: respond
      when: {status: 403, http: {token: {scopes: {$not: {$contains: {$eq: "notes:read"}}}}}}
      replace: {/headers/www-authenticate: [" notes:write", ""]}

- name: flat-scopes
  about: Does not know that its broadest scope implies the others.
  trips: [auth.scope-hierarchy-honoured]
  <<: *protected
  steps:
    - {on: receive, at: /http/token/scopes/*, where: "mcp:admin", set: {.: "mcp:other"}}
