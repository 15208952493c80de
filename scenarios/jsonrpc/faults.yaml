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
