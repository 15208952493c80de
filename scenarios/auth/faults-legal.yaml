- name: protected
  about: Wants an OAuth token for every request, from its own authorization server or from the issuer that it is told of.
  transports: &web [sse, http]
  server:
    protected: {}
    tools:
      - {name: test_scoped, description: Needs two scopes of its own, scopes: ["notes:read", "notes:write"]}
      - {name: test_private_tool, description: Exists for one user only, owner: assay-first}
      - name: test_note
        description: Leaves a note under a key
        inputSchema: &keyed {type: object, properties: {key: {type: string, maxLength: 128}}, required: [key]}
        steps: [note: ["note ${arguments.key}", noted]]
      - name: test_read_note
        description: Says whether there is a note under a key
        inputSchema: *keyed
        steps: [recall: {key: "note ${arguments.key}", default: nothing}]
        text: ${note}
      - name: test_upstream
        description: Fetches a URL on loopback
        inputSchema:
          type: object
          properties: {url: {type: string}, authorization: {type: string, default: Bearer the-server-s-own}}
          required: [url]
        steps: [fetch: {url: "${arguments.url}", authorization: "${arguments.authorization}"}]
        text: ${note}
      - name: test_remember_answer
        description: Asks for a nickname, and keeps it for the caller
        revisions: 2025-11-25..
        steps:
          - ask:
              form:
                method: elicitation/create
                params:
                  message: What shall we call you?
                  requestedSchema: {type: object, properties: {nickname: {type: string}}, required: [nickname]}
          - note: ["nickname ${user}", "${answers.form.content.nickname}"]
      - name: test_recall_answer
        description: Gives the caller's nickname
        revisions: 2025-11-25..
        steps: [recall: {key: "nickname ${user}", default: nobody}]
        text: ${note}
    resources:
      - {uri: "test://private", name: private, description: Exists for one user only, owner: assay-first}
    prompts:
      - name: test_private_prompt
        description: Exists for one user only
        owner: assay-first
        arguments: [name: project]
        completions: {project: {values: [project-of-the-first-user]}}

- name: api-key
  about: Wants a key in a header of its own, and knows nothing of OAuth.
  transports: *web
  headers: {X-Api-Key: reference-key}
  also: [auth.http-follows-spec]
  steps:
    - on: receive
      when: {http: {headers: {x-api-key: {$not: reference-key}}}}
      set: {/status: 401}
      drop: true

- name: static-bearer-secret
  about: Wants one fixed bearer secret, says 403 to all else, and has a page at every other path.
  transports: *web
  headers: {Authorization: Bearer reference-secret}
  also: [auth.http-follows-spec]
  steps:
    - on: receive
      when: {http: {path: {$not: {$regex: well-known}}, headers: {authorization: {$not: Bearer reference-secret}}}}
      set: {/status: 403, /headers/www-authenticate: Bearer}
      drop: true
    - {on: respond, when: {http: {path: {$regex: well-known}}}, set: {/status: 200, /body: "<html>Hello</html>"}}

- name: protects-tool-calls-only
  about: Serves anyone, but for tool calls.
  transports: *web
  with: [protected]
  server: {protected: {methods: [tools/call]}}

- name: crowded-challenge
  about: Puts a token68 challenge before its own, writes names in other cases, and has commas within quotes.
  transports: *web
  with: [protected]
  steps:
    - on: respond
      replace: {/headers/www-authenticate: ["^Bearer ", 'Negotiate YWJjZA==, bearer REALM = "one, two", extra=plain, ']}
    - {on: respond, replace: {/headers/www-authenticate: ["$", ', DPoP algs="ES256"']}}
    - {on: respond, when: {status: 400, headers: {www-authenticate: {$type: string}}}, set: {/status: 401}}

- name: metadata-by-challenge-only
  about: Has its resource metadata only where the challenge points, behind a redirect and with a charset.
  transports: *web
  with: [protected]
  steps:
    - {on: respond, replace: {/headers/www-authenticate: [/.well-known/oauth-protected-resource, /moved]}}
    - {on: receive, when: {http: {path: {$regex: oauth-protected-resource}}}, set: {/status: 404}, drop: true}
    - on: receive
      when: {http: {path: {$regex: ^/moved}}}
      set: {/status: 302, /headers/location: "/about${http.path}"}
      drop: true
    - {on: receive, replace: {/http/path: [^/about/moved, /.well-known/oauth-protected-resource]}}
    - {on: respond, when: {http: {path: {$regex: ^/about}}}, set: {/headers/content-type: application/json; charset=utf-8}}

- name: metadata-at-root-only
  about: Names no metadata in its challenges, and has it at the root only, for the bare origin.
  transports: *web
  with: [protected]
  steps:
    - {on: respond, when: {status: 401}, replace: {/headers/www-authenticate: [', resource_metadata="[^"]*"', ""]}}
    - {on: receive, when: {http: {path: {$regex: oauth-protected-resource/}}}, set: {/status: 404}, drop: true}

- name: openid-discovery-only
  about: Its authorization server has an OpenID document, and none as in RFC 8414.
  transports: *web
  with: [protected]
  steps:
    - {on: receive, when: {http: {path: /.well-known/oauth-authorization-server}}, set: {/status: 404}, drop: true}
    - {on: receive, replace: {/http/path: [openid-configuration, oauth-authorization-server]}}

- name: lenient-but-safe
  about: Takes tokens without an audience or a scope, and hides a tool from a token that may not call it.
  transports: *web
  with: [protected]
  steps:
    - {on: receive, when: {http: {token: {audience: null}}}, set: {/http/token/addressed: true}}
    - {on: receive, add: {/http/token/scopes: ["mcp:use"]}, when: {http: {token: {signed: true}}}}
    - on: receive
      where: {params: {name: test_scoped}}
      when: {http: {token: {scopes: {$not: {$contains: {$in: ["notes:write", "mcp:admin"]}}}}}}
      answer: {error: {code: -32602, message: Unknown tool}}

- name: oauth-of-2025-03-26
  about: Speaks nothing after 2025-03-26, and so has no resource metadata.
  transports: *web
  with: [protected]
  server: {revisions: ..2025-03-26}
  steps:
    - {on: respond, replace: {/headers/www-authenticate: [', resource_metadata="[^"]*"', ""]}}
    - {on: receive, when: {http: {path: {$regex: oauth-protected-resource}}}, set: {/status: 404}, drop: true}

- name: protected-tasks
  about: Is protected, and has tasks in both designs.
  transports: *web
  with: [protected, with-tasks]
  server:
    tools:
      - name: test_private_task
        description: Works for half a minute, as a task that no other user can reach
        revisions: 2026-07-28..
        execution: {taskSupport: optional}
        steps: [sleep: 30000]
