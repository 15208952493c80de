- name: no-jsonrpc-member
  about: Leaves the jsonrpc member out of its tool lists.
  trips: [jsonrpc.version-field]
  steps:
    - {on: send, when: {request: {method: tools/list}}, remove: jsonrpc}

- name: alters-string-ids
  about: Repeats integer ids faithfully, but changes string ids.
  trips: [jsonrpc.response-id-echo]
  steps:
    - {on: send, where: {id: {$type: string}, method: {$absent: true}}, set: {id: "id-${it.id}"}}

- name: null-error-beside-result
  about: Writes a null error beside the result of its tool lists.
  trips: [jsonrpc.result-xor-error]
  steps:
    - {on: send, where: {result: {tools: {$type: array}}}, set: {error: null}}

- name: error-without-message
  about: Gives no message with the error for an unknown method.
  trips: [jsonrpc.error-shape]
  steps:
    - {on: send, where: {error: {code: -32601}}, remove: error/message}

- name: ignores-string-ids
  about: Decodes integer ids only, and never answers a request with a string id.
  trips: [jsonrpc.request-answered]
  steps:
    - {on: receive, where: {id: {$type: string}, method: {$type: string}}, drop: true}

- name: answers-twice
  about: Sends each page of its tool list twice.
  trips: [jsonrpc.single-response]
  steps:
    - {on: send, where: {result: {tools: {$type: array}}}, after: [message: "${message}"]}

- name: parse-error-as-internal
  about: Reports input that is not JSON as an internal error.
  trips: [jsonrpc.parse-error]
  steps:
    - {on: send, where: {error: {code: -32700}}, set: {error/code: -32603}}

- name: unknown-method-as-invalid-params
  about: Answers an unknown method with -32602, except where the HTTP status depends on the code.
  trips: [jsonrpc.method-not-found]
  steps:
    - on: send
      when: {$not: {status: 404}}
      where: {error: {code: -32601}}
      set: {error/code: -32602, error/data: ""}

- name: old-jsonrpc-in-errors
  about: Marks its error for an unknown method as JSON-RPC 1.0.
  trips: [jsonrpc.version-field]
  steps:
    - {on: send, where: {error: {code: -32601}}, set: {jsonrpc: "1.0"}}

- name: zero-id-is-missing
  about: Takes the id 0 for no id, and answers with null.
  trips: [jsonrpc.response-id-echo]
  steps:
    - {on: send, where: {id: 0, result: {}}, set: {id: null}}

- name: numeric-string-id-as-number
  about: Repeats the id "7" as the number 7.
  trips: [jsonrpc.response-id-echo]
  steps:
    - {on: send, where: {id: "7"}, set: {id: 7}}

- name: null-id-in-errors
  about: Gives its error for an unknown method a null id, although it has read the request.
  trips: [jsonrpc.response-id-echo]
  steps:
    - {on: send, where: {error: {code: -32601}}, set: {id: null}}

- name: unknown-method-500
  about: Speaks only the revisions that have a handshake, and fails with HTTP 500 on any method that it lacks.
  trips: [jsonrpc.method-not-found]
  with: [handshake-only]
  revisions: ..2025-11-25
  transports: [http]
  server: {answers: json}
  steps:
    - on: respond
      when: {$any: [request: {method: server/discover}, message: {error: {code: -32601}}]}
      set: {/status: 500, /body: '{"jsonRpcError": {"code": -32603}}'}

- name: parse-error-with-id-zero
  about: Gives the id 0 to its error for input that is not JSON.
  trips: [jsonrpc.unreadable-id]
  steps:
    - {on: send, where: {error: {code: -32700}}, set: {id: 0}}

- name: refusals-with-made-up-id
  about: Gives the id "server-error" to the errors with which it refuses input that it has not read.
  trips: [jsonrpc.unreadable-id]
  steps:
    - {on: send, where: {error: {code: {$in: [-32700, -32600]}}, id: {$any: [null, $absent: true]}}, set: {id: server-error}}

- name: answers-unknown-notifications
  about: Answers a notification that it does not know with -32601 and no id.
  trips: [jsonrpc.notification-no-reply]
  transports: [stdio, sse]
  steps:
    - on: receive
      where: {id: {$absent: true}, method: {$type: string, $not: {$in: [notifications/initialized, notifications/cancelled]}}}
      after: [message: {error: {code: -32601, message: Method not found}}]

- name: answers-initialized
  about: Answers notifications/initialized with -32601, under the id that initialize had.
  trips: [jsonrpc.notification-no-reply]
  revisions: ..2025-11-25
  transports: [stdio, sse]
  steps:
    - {on: receive, where: {method: initialize}, copy: {/memory/id: id}}
    - on: receive
      where: {method: notifications/initialized}
      after: [message: {id: "${memory.id}", error: {code: -32601, message: Method not found}}]

- name: progress-with-null-id
  about: Writes a null id into its progress notifications.
  trips: [jsonrpc.notification-no-id]
  steps:
    - {on: send, where: {method: notifications/progress}, set: {id: null}}

- name: ping-with-null-id
  about: Pings the client under a null id.
  trips: [jsonrpc.request-id-type]
  revisions: ..2025-11-25
  steps:
    - {on: send, when: {request: {params: {name: test_ping}}}, where: {result: {}}, before: [message: {id: null, method: ping}]}

- name: pings-under-one-id
  about: Pings the client after each sampling, always under the same id.
  trips: [jsonrpc.request-id-unique]
  revisions: ..2025-11-25
  steps:
    - {on: send, when: {request: {params: {name: test_sampling}}}, where: {result: {}}, before: [message: {id: alive, method: ping}]}

- name: pings-modern-client
  about: Pings the client before it lists its prompts, although this revision has no requests from the server.
  trips: [jsonrpc.no-server-requests]
  revisions: 2026-07-28..
  steps:
    - {on: send, where: {result: {prompts: {$type: array}}}, before: [message: {id: "ping-${it.id}", method: ping}]}

- name: latin-1-errors
  about: Writes its error for an unknown method in Latin-1.
  trips: [jsonrpc.utf8]
  steps:
    - {on: send, where: {error: {code: -32601}}, set: {error/message: Méthode inconnue}, write: {latin1: true}}

- name: lists-without-result-type
  about: Leaves resultType out of its lists of tools and prompts.
  trips: [jsonrpc.result-type-present]
  revisions: 2026-07-28..
  steps:
    - {on: send, when: {request: {method: {$in: [tools/list, prompts/list]}}}, remove: result/resultType}

- name: result-type-success
  about: Calls the type of its template list "success".
  trips: [jsonrpc.result-type-known]
  revisions: 2026-07-28..
  steps:
    - {on: send, where: {result: {resourceTemplates: {$type: array}}}, set: {result/resultType: success}}

- name: error-in-array
  about: Wraps its error for an unknown method in an array.
  trips: [jsonrpc.no-batch-sent]
  revisions: 2025-06-18..2025-11-25
  steps:
    - {on: send, where: {error: {code: -32601}}, set: {.: ["${it}"]}}

- name: odd-envelopes
  about: Escapes its slashes, adds members to each response, and gives errors an empty message and odd data.
  steps:
    - {on: send, where: {error: {code: {$in: [-32601, -32700, -32600]}}}, set: {error/message: "", error/data: [null, 1.5]}}
    - {on: send, where: {error: {code: -32700}}, set: {id: null}}
    - {on: send, where: {result: {}}, set: {servedBy: node-1}}
    - {on: send, write: {replace: [["tools/", 'tools\/'], ["é", '\u00e9']]}}

- name: drops-connection-on-unknown-prompt
  about: Lets an exception for an unknown prompt close the HTTP connection.
  trips: [jsonrpc.request-answered]
  transports: [http]
  steps:
    - {on: receive, where: {method: prompts/get, params: {name: mcp_assay_absent}}, close: true, drop: true}

- name: dies-of-initialized
  about: Exits on notifications/initialized, as if it had looked for its id.
  trips: [jsonrpc.request-answered]
  revisions: ..2025-11-25
  transports: [stdio]
  steps:
    - {on: receive, where: {method: notifications/initialized}, drop: true, exit: 1}

- name: every-id-as-string
  about: Writes the id of every response as a string.
  trips: [jsonrpc.response-id-echo]
  revisions: 2025-06-18
  transports: [stdio]
  server: {fixtures: false}
  steps:
    - {on: send, where: {id: {$type: integer}, method: {$absent: true}}, replace: {id: ["^", ""]}}
