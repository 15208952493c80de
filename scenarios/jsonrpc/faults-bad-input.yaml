- name: ignores-broken-json
  about: Gives no reply to a line that is not JSON.
  trips: [jsonrpc.parse-error]
  transports: [stdio]
  steps:
    - {on: send, where: {error: {code: -32700}}, drop: true}

- name: exits-on-broken-json
  about: Exits without a word when a line is not JSON.
  trips: [jsonrpc.parse-error]
  transports: [stdio]
  steps:
    - {on: receive, when: {message: {$absent: true}}, drop: true, exit: 0}

- name: exits-after-parse-error
  about: Reports a line that is not JSON, and exits on the next one.
  trips: [jsonrpc.parse-error]
  transports: [stdio]
  steps:
    - {on: receive, when: {memory: {upset: true}}, drop: true, exit: 1}
    - {on: receive, when: {message: {$absent: true}}, set: {/memory/upset: true}}

- name: invalid-request-as-parse-error
  about: Reports JSON that is no request as a parse error.
  trips: [jsonrpc.invalid-request]
  steps:
    - {on: send, when: {request: {method: 7}}, set: {error/code: -32700}}

- name: serves-any-jsonrpc-version
  about: Never looks at the value of the jsonrpc member.
  trips: [jsonrpc.invalid-request]
  steps:
    - {on: receive, where: {jsonrpc: "1.0"}, set: {jsonrpc: "2.0"}}

- name: exits-on-invalid-request
  about: Exits when the method of a request is not a string.
  trips: [jsonrpc.invalid-request]
  transports: [stdio]
  steps:
    - {on: receive, where: {method: {$type: number}}, drop: true, exit: 1}

- name: nameless-call-as-internal
  about: Reports a tools/call without a name as an internal error.
  trips: [jsonrpc.invalid-params]
  revisions: ..2025-11-25
  steps:
    - on: send
      when: {request: {method: tools/call, params: {name: {$absent: true}}}}
      where: {error: {}}
      set: {error/code: -32603}

- name: mistyped-arguments-as-internal
  about: Reports tool arguments that are not an object as an internal error.
  trips: [jsonrpc.invalid-params]
  steps:
    - {on: send, when: {request: {method: tools/call, params: {arguments: {$type: number}}}}, where: {error: {}}, set: {error/code: -32603}}

- name: ignores-batches
  about: Agrees to 2025-03-26, and never answers an array.
  trips: [jsonrpc.batch-received]
  transports: [stdio, sse]
  steps:
    - {on: receive, where: {$type: array}, set: {/status: 202}, drop: true}

- name: refuses-batches
  about: Agrees to 2025-03-26, and refuses an array as an invalid request.
  trips: [jsonrpc.batch-received]
  steps:
    - {on: receive, where: {$type: array}, set: {.: []}}

- name: batch-stops-at-error
  about: Answers a batch only as far as its first error.
  trips: [jsonrpc.batch-each-answered]
  steps:
    - {on: send, where: [{error: {}}, {result: {}}], remove: "1"}

- name: empty-batch-error-in-array
  about: Wraps its error for an empty batch in an array.
  trips: [jsonrpc.batch-empty-single-error]
  steps:
    - {on: send, when: {request: []}, set: {.: ["${message}"]}}

- name: empty-array-for-notifications
  about: Answers a batch of notifications with an empty array.
  trips: [jsonrpc.batch-no-empty-array]
  transports: [stdio]
  steps:
    - {on: receive, where: {$type: array, $len: {$min: 1}, $each: {id: {$absent: true}}}, after: [raw: "[]\n"]}

- name: batch-answers-apart
  about: Answers the members of a batch one by one, the last first, and ignores an empty batch.
  transports: [stdio, sse]
  steps:
    - {on: send, when: {request: []}, drop: true}
    - {on: send, where: [{}, {}], before: [message: "${it.1}"], set: {.: "${it.0}"}}
