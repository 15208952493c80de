# On Connection: close, see scenarios/http/scenarios-origin.yaml.
- id: headers/invalid-version
  each: [not-a-version, "1999-01-01", "2999-01-01"]
  steps:
    - &control {call: "${probe}", given: {outcome: result}}
    - call: "${probe}"
      headers: {MCP-Protocol-Version: "${item}", Connection: close}
      expect: {rule: headers.version-invalid-400, status: 400, says: "HTTP 400 for the version ${item}"}

# What a server may do without the header depends on the revisions that predate it, which the run may not have tried.
- id: headers/absent-version
  steps:
    - *control
    - {connect: {bare: true}, as: older}
    - call: {method: initialize, params: {protocolVersion: "2025-03-26", capabilities: {}}}
      on: older
      flawed: true
      as: offer
    - call: "${probe}"
      headers: {MCP-Protocol-Version: null, Connection: close}
      expect:
        - rule: headers.version-absent-default
          applies:
            $any: [outcome: result, $where: {server.session: null, offer.result.protocolVersion: "2025-03-26"}]
          otherwise: the server has a session to tell the version by, or does not speak 2025-03-26
          outcome: result
          says: a result, as for a client of 2025-03-26
        - rule: headers.version-missing
          applies:
            $any:
              - &refusal {outcome: {$in: [error, refused]}}
              - $where:
                  offer.result.protocolVersion: {$not: &predates {$in: ["2024-11-05", "2025-03-26"]}}
                  server.offered: {$not: {$contains: *predates}}
          otherwise: the server speaks revisions that predate the header
          <<: *refusal
          says: a refusal of a request without MCP-Protocol-Version
        # A server of both eras may have refused it as traffic of the older one.
        - &bad-request
          rule: headers.rejection-400
          when: {<<: *refusal, $where: {server.handshake: false}}
          otherwise: the server refused no request for its headers
          status: 400
          says: HTTP 400
        - &mismatch-code
          rule: headers.rejection-code
          when:
            $any: &from-the-server [outcome: error, {outcome: refused, $where: {server.local: true}}]
            $where: {server.handshake: false}
          otherwise: no refusal for a header was known to come from the server and not from a gateway
          error: {code: -32020}
          says: error -32020

- id: headers/version-mismatch
  each:
    - {header: "2025-11-25", body: "${revision}"}
    - {header: "2999-01-01", body: "${revision}"}
    - {header: "${revision}", body: "2999-01-01"}
  steps:
    - *control
    - call: {method: "${probe}", params: {_meta: {io.modelcontextprotocol/protocolVersion: "${item.body}"}}}
      headers: {MCP-Protocol-Version: "${item.header}"}
      expect:
        - &refused
          rule: headers.version-mismatch
          when: {outcome: {$not: silent}}
          <<: *refusal
          says: a refusal, since the header says ${item.header} and _meta says ${item.body}
        - &status {<<: *bad-request, when: *refusal}
        - <<: *mismatch-code
          when: {$any: *from-the-server}
          error: {code: {$in: [-32020, -32022]}}
          says: error -32020 for a version header that differs from _meta

- id: headers/method-missing
  each: ["${probe}", "${list}"]
  steps:
    - {call: "${item}", given: {outcome: result}}
    - call: "${item}"
      headers: {Mcp-Method: null}
      expect:
        - {<<: *refused, rule: headers.method-missing, says: a refusal of a request without Mcp-Method}
        - *status
        - &code {<<: *mismatch-code, when: {$any: *from-the-server}}

- id: headers/method-mismatch
  each: [tools/list, SERVER/DISCOVER]
  steps:
    - {call: server/discover, given: {outcome: result}}
    - call: server/discover
      headers: {Mcp-Method: "${item}"}
      expect:
        - {<<: *refused, rule: headers.method-mismatch, says: "a refusal of server/discover with Mcp-Method: ${item}"}
        - *status
        - *code

# The order of checks is free, so an error other than -32020 counts only if the control was served.
- id: headers/resource-name
  each: [{method: resources/read, params: {uri: "${samples.resources.0}"}}]
  otherwise: &nothing-named the server lists nothing to name in a request
  steps: &name-steps
    - {call: &named {method: "${item.method}", params: "${item.params}"}, as: control}
    - call: *named
      headers: {Mcp-Name: null}
      expect:
        - &name-refused
          <<: *refused
          rule: headers.name-missing
          says: a refusal of a request without Mcp-Name
          when: &telling
            outcome: {$not: silent}
            $any: [error: {code: -32020}, $where: {control.result: {isError: {$not: true}}}]
          otherwise: the request fails with the right header too
        - &name-status {<<: *status, when: {$all: [*telling, *refusal]}}
        - &name-code {<<: *code, when: {$all: [*telling, $any: *from-the-server]}}
    - call: *named
      headers: {Mcp-Name: "${absent}-other"}
      expect: &name-mismatch
        - {<<: *name-refused, rule: headers.name-mismatch, says: a refusal of an Mcp-Name that differs from the body}
        - *name-status
        - *name-code

- id: headers/prompt-name
  each: [{method: prompts/get, params: "${samples.prompts.0.params}"}]
  otherwise: *nothing-named
  steps: *name-steps

- id: headers/absent-tool-name
  needs: tools
  each: [{method: tools/call, params: {name: "${absent}", arguments: {}}}]
  steps: *name-steps

- id: headers/tool-name
  steps:
    - {call: &tool {role: named-tool}, as: control}
    - {call: *tool, headers: {Mcp-Name: null}, expect: [*name-refused, *name-status, *name-code]}
    - {call: *tool, headers: {Mcp-Name: "${roles.named-tool.upperCase}"}, expect: *name-mismatch}
    - {call: *tool, headers: {Mcp-Name: "=?base64?b3RoZXI=?="}, expect: *name-mismatch}
    - {call: *tool, headers: {Mcp-Name: "=?BASE64?${roles.named-tool.base64}?="}, expect: *name-mismatch}
    - call: *tool
      headers: {Mcp-Name: "=?base64?${roles.named-tool.base64}?="}
      expect: &decoded
        rule: headers.name-base64-decoded
        when: {$any: [outcome: result, {outcome: error, error: {code: {$not: -32601}}}]}
        $not: {error: {code: -32020}}
        says: no header mismatch, since the decoded value equals the body's

# The name needs both + and / in base64, which tells the standard alphabet from the one for URLs.
- id: headers/non-ascii-name
  each: [{list: tools, method: tools/call}, {list: prompts, method: prompts/get}]
  needs: "${item.list}"
  steps:
    - call: {method: "${item.method}", params: {name: "ÿ¾ÿ¿ÿ¾-${absent}"}}
      expect: *decoded
    - call: &accented {method: "${item.method}", params: {name: "${absent}-é"}}
      headers: {Mcp-Name: "${absent}"}
      as: mismatched
    - call: *accented
      headers: &raw {Mcp-Name: "${absent}-é"}
      expect:
        - &invalid-name
          rule: headers.invalid-characters
          when:
            $any:
              - &turned-down {$any: [error: {code: -32020}, outcome: {$in: [refused, closed]}]}
              - {outcome: {$in: [result, error]}, $where: {mismatched.error.code: -32020}}
          otherwise: the server may look the name up before it checks the header
          <<: *turned-down
          says: error -32020 for an Mcp-Name with raw UTF-8
        - &invalid-name-status {<<: *status, when: {error: {code: -32020}}}
    - call: *accented
      headers: *raw
      latin1: true
      expect:
        - {<<: *invalid-name, says: "error -32020 for an Mcp-Name with the raw byte 0xE9, which is é in Latin-1"}
        - *invalid-name-status

- id: headers/name-case
  steps:
    - {call: "${list}", given: {outcome: result}}
    - call: "${list}"
      title_case: true
      expect:
        rule: headers.names-case-insensitive
        when: {outcome: {$in: [result, error, refused]}}
        outcome: result
        says: a result, as with header names in lower case

- id: headers/string-param
  steps:
    - &find-header
      check: roles.mirrors-string.definition.inputSchema.properties.${roles.mirrors-string.argument}.x-mcp-header
      as: header
    - call: &plain {role: mirrors-string, params: {arguments: {"${roles.mirrors-string.argument}": west}}}
      given: &served {result: {isError: {$not: true}}}
    - call: *plain
      headers: {"Mcp-Param-${header}": null}
      expect: &param-missing
        - {<<: *refused, rule: headers.param-missing, says: a refusal of an argument without its Mcp-Param header}
        - *status
        - *code
    - call: *plain
      headers: {"Mcp-Param-${header}": east}
      expect: &param-mismatch
        - {<<: *refused, rule: headers.param-mismatch, says: a refusal of an Mcp-Param header that differs from its argument}
        - *status
        - *code
    - {call: *plain, headers: {"Mcp-Param-${header}": WEST}, expect: *param-mismatch}
    - {call: *plain, headers: {"Mcp-Param-${header}": "=?base64?ZWFzdA==?="}, expect: *param-mismatch}
    - call: &accented-param {role: mirrors-string, params: {arguments: {"${roles.mirrors-string.argument}": café}}}
      given: *served
    - call: *accented-param
      headers: &raw-param {"Mcp-Param-${header}": café}
      expect:
        - &invalid-param
          <<: *refused
          rule: headers.param-invalid-characters
          outcome: {$in: [error, refused, closed]}
          says: a refusal of an Mcp-Param header with raw UTF-8
        - *status
        - &invalid-param-code {<<: *code, when: {outcome: error}}
    - call: *accented-param
      headers: *raw-param
      latin1: true
      expect:
        - {<<: *invalid-param, says: "a refusal of an Mcp-Param header with the raw byte 0xE9, which is é in Latin-1"}
        - *status
        - *invalid-param-code

# The client wraps the first four. The last three only resemble the wrapper, and travel as they are.
- id: headers/wrapped-param
  each: ["ÿ¾ÿ¿ÿ¾ 世界", " padded ", "two\nlines", "=?base64?d2VzdA==?=", "=?base64?d2VzdA==", "d2VzdA==?=", "=?BASE64?d2VzdA==?="]
  steps:
    - *find-header
    - call: {role: mirrors-string, params: {arguments: {"${roles.mirrors-string.argument}": "${item}"}}}
      expect: {<<: *decoded, rule: headers.param-base64-decoded}

- id: headers/optional-param
  steps:
    - check: roles.mirrors-optional.definition.inputSchema.properties.${roles.mirrors-optional.argument}.x-mcp-header
    - call: {role: mirrors-optional}
      expect: &not-demanded
        <<: *decoded
        rule: headers.param-absent-accepted
        says: no header mismatch, since the argument has no value
    - call: {role: mirrors-optional, params: {arguments: {"${roles.mirrors-optional.argument}": null}}}
      expect: *not-demanded

- id: headers/param-kinds
  each: [{header: Count, wrong: "43"}, {header: Flag, wrong: "false"}, {header: City, wrong: Rome}]
  steps:
    - {call: &kinds {role: mirrors-kinds}, given: *served}
    - {call: *kinds, headers: {"Mcp-Param-${item.header}": null}, expect: *param-missing}
    - {call: *kinds, headers: {"Mcp-Param-${item.header}": "${item.wrong}"}, expect: *param-mismatch}

- id: headers/integer-param
  each: [{body: 42.0, header: "42"}, {body: 42, header: "42.0"}]
  steps:
    - {call: *kinds, given: *served}
    - call: {role: mirrors-kinds, params: {arguments: {count: "${item.body}"}}}
      headers: {Mcp-Param-Count: "${item.header}"}
      expect:
        <<: *decoded
        rule: headers.param-integer-numeric
        says: no header mismatch, since 42 and 42.0 are the same number
