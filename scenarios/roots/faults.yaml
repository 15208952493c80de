- name: dies-of-roots-change
  about: Exits on notifications/roots/list_changed.
  trips: [roots.list-changed-tolerated]
  revisions: &sessions ..2025-11-25
  transports: [stdio]
  steps:
    - {on: receive, where: &changed {method: notifications/roots/list_changed}, drop: true, exit: 1}

- name: fails-after-roots-change
  about: Fails the request that follows notifications/roots/list_changed.
  trips: [roots.list-changed-tolerated]
  revisions: *sessions
  transports: [stdio, http]
  steps:
    - {on: receive, where: *changed, set: {/memory/reloading: true}}
    - on: receive
      when: {memory: {reloading: true}}
      where: {method: ping}
      set: {/memory/reloading: false}
      answer: {error: {code: -32603, message: The roots are being read}}

- name: answers-roots-change
  about: Answers notifications/roots/list_changed, which it does not know, with an error that has no id.
  trips: [jsonrpc.notification-no-reply]
  revisions: 2025-11-25
  transports: [stdio]
  steps:
    - {on: receive, where: *changed, after: [message: {error: {code: -32601, message: Method not found}}]}

- name: keeps-first-roots
  about: Asks for the roots once, and goes by that answer for ever.
  trips: [roots.refreshed-after-change]
  revisions: *sessions
  with: [caches-roots]
  steps:
    - {on: receive, where: *changed, set: {/memory/roots: "${memory.first}"}}
    - {on: send, when: {memory: {first: {$absent: true}}}, set: {/memory/first: "${memory.roots}"}}

- name: dies-of-no-roots
  about: Exits when the client has no roots.
  trips: [roots.unavailable-handled]
  transports: [stdio]
  steps:
    - {on: receive, at: result, where: &none {roots: []}, drop: true, exit: 1}
    - on: receive
      when: {message: {params: {name: test_input_required_result_list_roots}}}
      at: params/inputResponses/*
      where: *none
      drop: true
      exit: 1

- name: caches-roots
  about: Asks for the roots only when it has none, or has heard that they changed.
  revisions: *sessions
  steps:
    - {on: send, when: {request: &call {params: {name: test_list_roots}}}, set: {/memory/roots: "${message.result}"}}
    - {on: receive, where: *changed, remove: /memory/roots}
    - {on: receive, where: *call, answer: {result: "${memory.roots}"}}

- name: asks-for-roots-at-once
  about: Asks for the roots as soon as it hears that they changed.
  revisions: *sessions
  steps:
    - on: receive
      where: *changed
      add: {/memory/changes: 1}
      after: [{message: {id: "roots-${memory.changes}", method: roots/list}, to: {stream: get}}]
