- name: url-for-any-client
  about: Sends the user to a web page although the client takes only forms.
  trips: [elicitation.mode-supported]
  revisions: &modes 2025-11-25..
  steps:
    - {on: receive, at: &opened params/capabilities/elicitation, where: {$eq: {}}, set: &both {url: {}, form: {}}}
    - {on: receive, at: &declared params/_meta/io.modelcontextprotocol~1clientCapabilities/elicitation, where: {$eq: {}}, set: *both}

- name: form-for-any-client
  about: Shows a form although the client takes only URLs.
  trips: [elicitation.mode-supported]
  revisions: *modes
  steps:
    - {on: receive, at: *opened, set: {form: {}}}
    - {on: receive, at: *declared, set: {form: {}}}

- name: relative-elicitation-url
  about: Sends the user to a path, without a scheme or a host.
  trips: [elicitation.url-valid]
  revisions: *modes
  steps:
    - {on: send, at: &url params/url, set: {.: /continue}}
    - {on: send, at: &url-asked result/inputRequests/*/params/url, set: {.: /continue}}

- name: empty-url-in-required-error
  about: Leaves the URL empty, but only in error -32042.
  trips: [elicitation.url-valid]
  revisions: &errors 2025-11-25
  steps:
    - {on: send, at: &required error/data/elicitations/*, set: {url: ""}}

- name: plain-http-elicitation
  about: Sends the user to a public host over plain http.
  trips: [elicitation.url-https]
  revisions: *modes
  steps:
    - {on: send, at: *url, set: &public {.: "http://modelcontextprotocol.io/"}}
    - {on: send, at: *url-asked, set: *public}

- name: constant-elicitation-id
  about: Gives all its elicitations the same id.
  trips: [elicitation.id-unique]
  revisions: *errors
  steps:
    - {on: send, at: params/elicitationId, set: {.: "1"}}
    - {on: send, at: *required, set: {elicitationId: "1", message: Pay first}}

- name: completes-unknown-elicitation
  about: Names another id in its notice of completion than the elicitation had.
  trips: [elicitation.complete-known-id]
  revisions: *errors
  steps:
    - {on: send, where: &notice {method: notifications/elicitation/complete}, replace: {params/elicitationId: ["^", done-]}}

- name: completion-notice-to-all
  about: Tells every session that an elicitation is complete.
  trips: [elicitation.complete-same-client]
  revisions: *errors
  transports: [sse, http]
  steps:
    - {on: send, where: *notice, before: [{message: "${message}", to: {stream: get, session: other, revision: "2025-11-25"}}]}

- name: url-required-under-other-code
  about: Turns a request down with -32603 when the user must visit a web page.
  trips: [elicitation.required-error-code]
  revisions: *errors
  steps:
    - {on: send, at: error, where: &needs-url {code: -32042}, set: {code: -32603}}

- name: url-required-for-unknown-tool
  about: Answers -32042 for a tool that it does not have.
  trips: [elicitation.required-error-only-for-url]
  revisions: *errors
  steps:
    - on: send
      when: {request: {method: tools/call, params: {name: {$type: string, $not: {$regex: ^test_}}}}}
      at: error
      set:
        code: -32042
        data: {elicitations: [{mode: url, elicitationId: any, url: "https://example.com/", message: Sign in}]}

- name: url-required-lists-nothing
  about: Sends error -32042 with an empty list.
  trips: [elicitation.required-error-lists-urls]
  revisions: *errors
  steps:
    - {on: send, at: error, where: *needs-url, set: {data/elicitations: []}}

- name: url-required-lists-form
  about: Lists a form after the web page in error -32042.
  trips: [elicitation.required-error-lists-urls]
  revisions: *errors
  steps:
    - on: send
      at: error
      where: *needs-url
      add: {data/elicitations: [{mode: form, message: Name, requestedSchema: {type: object, properties: {}}}]}

- name: takes-cancel-for-accept
  about: Heeds a decline, but goes ahead when the user dismisses the form.
  trips: [elicitation.refusal-handled-legacy, elicitation.refusal-handled]
  revisions: &forms 2025-06-18..
  steps:
    - {on: receive, at: result, where: {action: cancel}, set: {action: accept, content: {username: "", email: ""}}}
    - {on: receive, at: params/inputResponses/confirm, where: {action: cancel}, set: {action: accept, content: {ok: true}}}

- name: dies-of-declined-form
  about: Exits when it reads the content of a form that was declined.
  trips: [elicitation.refusal-handled-legacy, elicitation.refusal-handled]
  revisions: *forms
  transports: [stdio]
  steps:
    - {on: receive, at: result, where: {action: decline}, drop: true, exit: 1}
    - {on: receive, at: params/inputResponses/confirm, where: {action: decline}, drop: true, exit: 1}

- name: uses-mistyped-form
  about: Takes a list where it asked for a string.
  trips: [elicitation.content-validated]
  revisions: *forms
  steps:
    - {on: receive, at: result/content/*, where: &list {$type: array, $len: 2}, replace: &as-text {.: ["^", ""]}}
    - {on: receive, at: params/inputResponses/user_context/content/*, where: *list, replace: *as-text}

- name: odd-elicitations
  about: Names the form mode, uses plain http in development and a scheme of its own, and repeats a pending id in other words.
  revisions: *modes
  steps:
    - {on: send, at: params, where: &form {requestedSchema: {$type: object}}, set: {mode: form}}
    - {on: send, at: result/inputRequests/*/params, where: *form, set: {mode: form}}
    - {on: send, at: *url, set: {.: "http://localhost:8080/é?next=1"}}
    - {on: send, at: *url-asked, set: {.: "my-app:continue"}}
    - on: send
      at: error
      where: *needs-url
      set: {data/elicitations/0/elicitationId: pending, data/elicitations/0/url: &page "http://10.0.0.1/", data/retry: true}
      add: {data/elicitations: [{mode: url, elicitationId: pending, url: *page, message: Please do}]}

- name: refuses-forms-in-its-own-way
  about: Gives an error after a refusal, quotes an unfit value in plain words, and never says that a web page is done with.
  revisions: *forms
  steps:
    - {on: send, where: {result: {content: [text: {$regex: "^Not done"}]}}, answer: {error: {code: -32603, message: The user refused}}}
    - on: send
      where: {result: {content: [text: The client gave no usable answer]}}
      when: {request: {params: {name: test_elicitation}}}
      answer: {result: {content: [{type: text, text: "Invalid value: assay-mistyped"}]}}
    - {on: send, where: *notice, drop: true}
