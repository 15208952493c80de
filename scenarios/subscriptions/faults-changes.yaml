- name: silent-tool-list-change
  about: Declares tools.listChanged, but never announces a change.
  trips: [tools.list-changed-sent, tools.list-changed-on-listen]
  steps:
    - {on: send, where: {method: notifications/tools/list_changed}, drop: true}

- name: silent-prompt-list-change
  about: Declares prompts.listChanged, but never announces a change.
  trips: [prompts.list-changed-sent, prompts.list-changed-on-listen]
  steps:
    - {on: send, where: {method: notifications/prompts/list_changed}, drop: true}

- name: silent-resource-list-change
  about: Declares resources.listChanged, but never announces a change.
  trips: [resources.list-changed-sent, resources.list-changed-on-listen]
  steps:
    - {on: send, where: {method: notifications/resources/list_changed}, drop: true}

- name: change-reaches-one-subscription
  about: Announces a change of the prompt list to the first subscription only.
  trips: [prompts.list-changed-on-listen]
  revisions: 2026-07-28..
  steps:
    - {on: receive, where: {params: {name: test_trigger_prompt_change}}, set: {/shared/told: 0}}
    - {on: send, where: &prompts {method: notifications/prompts/list_changed}, add: {/shared/told: 1}}
    - {on: send, when: {shared: {told: {$min: 2}}, request: {params: {notifications: {$len: 1}}}}, where: *prompts, drop: true}

- name: changes-undeclared
  about: Acknowledges and sends every type of change, but declares no flag.
  trips: [tools.list-changed-declared, prompts.list-changed-declared, resources.list-changed-declared, resources.subscribe-declared]
  revisions: 2026-07-28..
  steps:
    - {on: send, where: {result: {capabilities: {}}}, set: {result/capabilities/tools: {}, result/capabilities/prompts: {}, result/capabilities/resources: {}}}

- name: subscribe-not-found
  about: Declares resources.subscribe, but has no resources/subscribe.
  trips: [resources.subscribe-answered]
  revisions: ..2025-11-25
  steps:
    - {on: receive, where: {method: resources/subscribe}, answer: &not-found {error: {code: -32601, message: Method not found}}}

- name: unsubscribe-not-found
  about: Has resources/subscribe, but no resources/unsubscribe.
  trips: [resources.unsubscribe-answered]
  revisions: ..2025-11-25
  steps:
    - {on: receive, where: {method: resources/unsubscribe}, answer: *not-found}

- name: silent-resource-update
  about: Accepts subscriptions to a resource, but never announces an update.
  trips: [resources.updated-sent, resources.updated-on-listen]
  steps:
    - {on: send, where: {method: notifications/resources/updated}, drop: true}

- name: updates-for-all-clients
  about: Announces each update whether or not the client has subscribed.
  trips: [resources.updated-only-subscribed]
  revisions: ..2025-11-25
  steps:
    - on: receive
      where: {params: {name: test_update_resource}}
      tell: [{id: hidden, method: resources/subscribe, params: {uri: "${message.params.arguments.uri}"}}]

- name: unsubscribe-does-nothing
  about: Confirms resources/unsubscribe, and goes on sending updates.
  trips: [resources.updated-stops]
  revisions: ..2025-11-25
  steps:
    - {on: receive, where: {method: resources/unsubscribe}, answer: {result: {}}}

- name: eager-and-late-notices
  about: >-
    Announces its tool list after the handshake and a resource on subscribing, both without a change, and takes its
    time over real changes.
  revisions: ..2025-11-25
  steps:
    - {on: receive, where: {method: notifications/initialized}, after: [{message: {method: notifications/tools/list_changed}, to: &standing {stream: get}}]}
    - on: receive
      where: {method: resources/subscribe, params: {uri: "test://static-text"}}
      before: [{message: {method: notifications/resources/updated, params: {uri: "test://static-text/part"}}, to: *standing}]
    - on: send
      where: {method: {$in: [notifications/prompts/list_changed, notifications/resources/updated]}}
      after: [{message: "${message}", delay: 150}]
      drop: true

- name: changes-without-a-stream
  about: Declares change notifications, but offers no GET stream to send them on.
  revisions: ..2025-11-25
  transports: [http]
  steps:
    - {on: receive, when: {http: {verb: GET, headers: {last-event-id: {$absent: true}}}}, set: {/status: 405, /headers/allow: "POST, DELETE"}, drop: true}
