- name: ignores-version-header
  about: Never reads MCP-Protocol-Version inside a session.
  trips: [headers.version-invalid-400]
  revisions: 2025-06-18..2025-11-25
  transports: &http [http]
  steps:
    - {on: receive, when: &in-session {http: {headers: {mcp-session-id: {$type: string}}}}, remove: &version /http/headers/mcp-protocol-version}

- name: accepts-future-version-header
  about: Takes any later date in MCP-Protocol-Version for its newest revision.
  trips: [headers.version-invalid-400]
  revisions: 2025-06-18..2025-11-25
  transports: *http
  steps:
    - {on: receive, when: *in-session, at: *version, where: {$regex: "^2[1-9]"}, remove: .}

- name: sessionless-demands-version-header
  about: Keeps no sessions and speaks 2025-03-26, yet refuses a ping without MCP-Protocol-Version.
  trips: [headers.version-absent-default]
  with: [sessionless-json]
  transports: *http
  steps:
    - on: receive
      when: {http: {headers: {mcp-protocol-version: {$absent: true}}}}
      where: {method: ping}
      set: {/status: 400}
      drop: true

- name: modern-only-needs-no-version-header
  about: Speaks no revision that has a handshake, and serves a request without MCP-Protocol-Version.
  trips: [headers.version-missing]
  with: [modern-only]
  transports: *http
  steps:
    - &version-from-body
      on: receive
      when: {http: {headers: {mcp-protocol-version: {$absent: true}}}}
      copy: {/http/headers/mcp-protocol-version: /message/params/_meta/io.modelcontextprotocol~1protocolVersion}

- name: older-version-header-overlooked
  about: Goes by _meta when MCP-Protocol-Version names an older revision.
  trips: [headers.version-mismatch]
  revisions: &modern 2026-07-28..
  transports: *http
  steps:
    - {<<: *version-from-body, when: &older-header {http: {headers: {mcp-protocol-version: "2025-11-25"}}}}

- name: older-version-header-invalid-request
  about: Refuses a modern body under an older MCP-Protocol-Version with -32600.
  trips: [headers.rejection-code]
  revisions: *modern
  transports: *http
  steps:
    - {on: send, when: *older-header, where: &mismatch {error: {code: -32020}}, set: {error/code: -32600}}

- name: method-header-optional
  about: Checks Mcp-Method only when it is there.
  trips: [headers.method-missing]
  transports: *http
  steps:
    - {on: receive, when: {http: {headers: {mcp-method: {$absent: true}}}}, set: &method {/http/headers/mcp-method: "${message.method}"}}

- name: method-header-unread
  about: Demands Mcp-Method, but never compares it with the body.
  trips: [headers.method-mismatch]
  transports: *http
  steps:
    - {on: receive, when: {http: {headers: {mcp-method: {$type: string}}}}, where: {method: {$type: string}}, set: *method}

- name: method-header-any-case
  about: Compares Mcp-Method without regard to letter case.
  trips: [headers.method-mismatch]
  transports: *http
  steps:
    - {on: receive, when: {http: {headers: {mcp-method: {$regex: "^[A-Z/]+$"}}}}, set: *method}

- name: name-header-optional-for-resources
  about: Demands Mcp-Name for tools and prompts, but not for resources.
  trips: [headers.name-missing]
  transports: *http
  steps:
    - on: receive
      when: &no-name {http: {headers: {mcp-name: {$absent: true}}}}
      where: {params: {uri: {$type: string}}}
      copy: {/http/headers/mcp-name: /message/params/uri}

- name: name-header-optional-for-tools
  about: Demands Mcp-Name for resources and prompts, but not for tools.
  trips: [headers.name-missing]
  transports: *http
  steps:
    - on: receive
      when: *no-name
      where: {method: tools/call, params: {name: {$type: string}}}
      copy: &name {/http/headers/mcp-name: /message/params/name}

- name: name-header-unread-for-prompts
  about: Never compares Mcp-Name with the name of a prompt that it has.
  trips: [headers.name-mismatch]
  transports: *http
  steps:
    - on: receive
      when: {http: {headers: {mcp-name: {$type: string}}}}
      where: {method: prompts/get, params: {name: {$regex: ^test_}}}
      copy: *name

- name: name-header-any-case
  about: Compares Mcp-Name without regard to letter case.
  trips: [headers.name-mismatch]
  transports: *http
  steps:
    - {on: receive, when: {http: {headers: {mcp-name: {$regex: ^TEST_}}}}, copy: *name}

- name: name-wrapper-any-case
  about: Decodes an Mcp-Name whose base64 wrapper is in upper case.
  trips: [headers.name-mismatch]
  transports: *http
  steps:
    - {on: receive, replace: {/http/headers/mcp-name: [BASE64, base64]}}

- name: name-header-not-decoded
  about: Compares Mcp-Name with the body without decoding base64.
  trips: [headers.name-base64-decoded]
  transports: *http
  steps:
    - {on: receive, replace: {/http/headers/mcp-name: ["^=\\?base64", literal]}}

- name: name-header-url-alphabet
  about: Decodes Mcp-Name with the base64 alphabet for URLs.
  trips: [headers.name-base64-decoded]
  transports: *http
  steps:
    - {on: receive, at: /http/headers/mcp-name, where: {$regex: "^=\\?base64"}, replace: {.: ["\\+", "!"]}}

- name: name-header-raw-utf-8
  about: Takes an Mcp-Name in raw UTF-8.
  trips: [headers.invalid-characters]
  transports: *http
  steps:
    - {on: receive, at: /http/headers/mcp-name, where: {$contains: é}, set: &ascii-name {.: unknown, /message/params/name: unknown}}

- name: name-header-raw-latin-1
  about: Reads Mcp-Name as Latin-1, and takes it if that equals the body.
  trips: [headers.invalid-characters]
  transports: *http
  steps:
    - {on: receive, at: /http/headers/mcp-name, where: {$contains: "\uFFFD"}, set: *ascii-name}

- name: header-mismatch-200
  about: Sends error -32020 under HTTP 200 for an Mcp-Param header.
  trips: [headers.rejection-400]
  transports: *http
  steps:
    - {on: respond, when: {message: {error: {code: -32020, message: {$contains: mcp-param}}}}, set: {/status: 200}}

- name: missing-header-plain-400
  about: Refuses a request without Mcp-Method with a 400 in plain text.
  trips: [headers.rejection-code]
  transports: *http
  steps:
    - on: respond
      when: {message: *mismatch, http: {headers: {mcp-method: {$absent: true}}}}
      set: {/headers/content-type: text/plain, /body: Missing header}

- name: header-names-lower-case-only
  about: Finds Mcp-Method only when its name is in lower case.
  trips: [headers.names-case-insensitive]
  transports: *http
  steps:
    - {on: receive, when: {http: {head: {$contains: "Mcp-Method:"}}}, remove: /http/headers/mcp-method}

- name: param-header-any-case
  about: Compares an Mcp-Param value without regard to letter case.
  trips: [headers.param-mismatch]
  transports: *http
  steps:
    - {on: receive, replace: {/http/headers/mcp-param-value: [WEST, west]}}

- name: boolean-param-header-unread
  about: Compares mirrored strings and integers, but not booleans.
  trips: [headers.param-mismatch]
  transports: *http
  steps:
    - {on: receive, replace: {/http/headers/mcp-param-flag: ["false", "true"]}}

- name: nested-param-header-optional
  about: Demands no header for an annotated property that is nested.
  trips: [headers.param-missing]
  transports: *http
  steps:
    - on: receive
      when: {http: {headers: {mcp-param-city: {$absent: true}}}}
      copy: {/http/headers/mcp-param-city: /message/params/arguments/place/city}

- name: demands-header-for-null
  about: Demands an Mcp-Param header for an argument that is null.
  trips: [headers.param-absent-accepted]
  transports: *http
  steps:
    - {on: receive, at: params/arguments/region, where: {$type: "null"}, set: {.: none}}

- name: param-header-trimmed
  about: Trims an Mcp-Param value after decoding it.
  trips: [headers.param-base64-decoded]
  transports: *http
  steps:
    - {on: receive, at: /http/headers/mcp-param-value, where: "=?base64?IHBhZGRlZCA=?=", set: {.: padded}}

- name: param-header-raw-latin-1
  about: Reads an Mcp-Param header as Latin-1, and takes it if that equals the argument.
  trips: [headers.param-invalid-characters]
  transports: *http
  steps:
    - {on: receive, at: /http/headers/mcp-param-value, where: "caf\uFFFD", set: {.: "=?base64?Y2Fmw6k=?="}}

- name: integer-param-as-text
  about: Compares a mirrored integer with its header as text.
  trips: [headers.param-integer-numeric]
  transports: *http
  steps:
    - {on: receive, replace: {/http/headers/mcp-param-count: ["\\.0$", "!"]}}

- name: headerless-taken-as-older
  about: Takes a request without MCP-Protocol-Version for older traffic, and refuses raw bytes in a header with a bare 400.
  revisions: *modern
  transports: *http
  steps:
    - on: send
      when: {http: {headers: {mcp-protocol-version: {$absent: true}}}}
      where: *mismatch
      set: {error: {code: -32000, message: A session id is required}}
    - {on: receive, when: {http: {headers: {$contains: {$regex: "[^ -~]"}}}}, set: {/status: 400}, drop: true}

- name: looks-names-up-first
  about: Refuses a tool or prompt that it lacks before it checks Mcp-Name.
  revisions: *modern
  transports: *http
  steps:
    - on: receive
      where: {method: {$in: [tools/call, prompts/get]}, params: {name: {$contains: mcp_assay_absent}}}
      set: {params/name: unknown, /http/headers/mcp-name: unknown}

- name: name-mismatch-200
  about: Sends error -32020 under HTTP 200 for an Mcp-Name header.
  trips: [headers.rejection-400]
  transports: [http]
  steps:
    - {on: respond, when: {message: {error: {code: -32020, message: {$regex: (?i)mcp-name}}}}, set: {/status: 200}}
