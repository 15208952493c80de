- name: listen-not-found
  about: Declares change notifications, but has no subscriptions/listen.
  trips: [subscriptions.listen-supported]
  revisions: 2026-07-28..
  steps:
    - on: receive
      where: {method: subscriptions/listen, params: {_meta: {}}}
      set: {method: subscriptions/unknown, /http/headers/mcp-method: subscriptions/unknown}

- name: no-acknowledgment-for-resources
  about: Does not acknowledge a subscription that only watches resources.
  trips: [subscriptions.ack-first]
  revisions: 2026-07-28..
  steps:
    - on: send
      where: {method: &ack notifications/subscriptions/acknowledged, params: {notifications: {resourceSubscriptions: ["test://static-text"]}}}
      drop: true

- name: change-before-acknowledgment
  about: Announces the current tool list to a new subscription before acknowledging it.
  trips: [subscriptions.ack-first]
  revisions: 2026-07-28..
  steps:
    - on: send
      where: {method: *ack, params: {notifications: {toolsListChanged: true, promptsListChanged: true, resourcesListChanged: true}}}
      before: [message: {method: notifications/tools/list_changed, params: {_meta: "${message.params._meta}"}}]

- name: acknowledges-what-was-turned-off
  about: Acknowledges each type that the filter mentions, even as false.
  trips: [subscriptions.ack-subset]
  revisions: 2026-07-28..
  steps:
    - on: send
      when: {request: {params: {notifications: {toolsListChanged: false}}}}
      where: {method: *ack}
      set: {params/notifications/toolsListChanged: true}

- name: echoes-filter
  about: Has no prompts, but acknowledges whatever was asked for.
  trips: [subscriptions.ack-omits-unsupported]
  revisions: 2026-07-28..
  server: &no-prompts
    capabilities: {tools: {listChanged: true}, resources: {listChanged: true, subscribe: true}}
  steps:
    - {on: send, where: {method: *ack}, set: {params/notifications: "${request.params.notifications}"}}

- name: refuses-unsupported-type
  about: Has no prompts, and refuses a subscription that asks for their changes.
  trips: [subscriptions.ack-omits-unsupported]
  revisions: 2026-07-28..
  server: *no-prompts
  steps:
    - on: receive
      where: {method: subscriptions/listen, params: {notifications: {promptsListChanged: true}}}
      answer: {error: {code: -32602, message: There are no prompts}}

- name: subscription-id-as-string
  about: Turns an integer subscription id into a string.
  trips: [subscriptions.id-on-notifications]
  revisions: 2026-07-28..
  steps:
    - {on: send, at: &id params/_meta/io.modelcontextprotocol~1subscriptionId, replace: {.: ["^", ""]}}

- name: updates-without-subscription-id
  about: Leaves the subscription id out of resource updates.
  trips: [subscriptions.id-on-notifications]
  revisions: 2026-07-28..
  steps:
    - {on: send, where: {method: notifications/resources/updated}, remove: params/_meta}

- name: acknowledgment-without-subscription-id
  about: Leaves the subscription id out of the acknowledgment.
  trips: [subscriptions.id-on-notifications]
  revisions: 2026-07-28..
  steps:
    - {on: send, where: {method: *ack}, remove: *id}

- name: subscription-id-on-progress
  about: Marks progress with the id of its request, as if that were a subscription.
  trips: [subscriptions.id-only-on-subscriptions]
  revisions: 2026-07-28..
  steps:
    - on: send
      where: {method: notifications/progress}
      set: {params/_meta/io.modelcontextprotocol~1subscriptionId: "${request.id}"}

- name: tool-changes-to-every-listener
  about: Sends tool changes to every subscription that asks for prompt changes.
  trips: [subscriptions.only-requested-types]
  revisions: 2026-07-28..
  steps:
    - on: receive
      where: {method: subscriptions/listen, params: {notifications: {promptsListChanged: true}}}
      set: {params/notifications/toolsListChanged: true}
    - on: send
      when: {request: {params: {notifications: {toolsListChanged: {$not: true}}}}}
      where: {method: *ack}
      remove: params/notifications/toolsListChanged

- name: filter-ignores-false
  about: Sends prompt changes to a subscription that turned them off.
  trips: [subscriptions.only-requested-types]
  revisions: 2026-07-28..
  steps:
    - on: receive
      where: {method: subscriptions/listen, params: {notifications: {promptsListChanged: false}}}
      set: {params/notifications/promptsListChanged: true}
    - on: send
      when: {request: {params: {notifications: {promptsListChanged: false}}}}
      where: {method: *ack}
      remove: params/notifications/promptsListChanged

- name: change-without-subscription
  about: Announces a change of the tool list during a call, although nobody listens.
  trips: [subscriptions.only-requested-types]
  revisions: 2026-07-28..
  transports: [stdio, sse]
  steps:
    - on: send
      when: {request: {params: {name: test_progress_without_total}}}
      where: {result: {}}
      before: [message: {method: notifications/tools/list_changed}]

- name: updates-to-every-watcher
  about: Sends each update to every subscription that watches any resource.
  trips: [subscriptions.only-requested-uris]
  revisions: 2026-07-28..
  steps:
    - on: receive
      where: &watching-text {method: subscriptions/listen, params: {notifications: {resourceSubscriptions: ["test://static-text"]}}}
      set: {/shared/other: "${message.id}"}
    - on: send
      where: {method: notifications/resources/updated}
      when: {request: {params: {notifications: {resourceSubscriptions: {$len: 2}}}}}
      after:
        - to: {$any: [request: *watching-text, stream: get]}
          message:
            method: notifications/resources/updated
            params: {uri: "${message.params.uri}", _meta: {io.modelcontextprotocol/subscriptionId: "${shared.other}"}}

- name: listen-answered-at-once
  about: Acknowledges a subscription and answers it in the same breath.
  trips: [subscriptions.stays-open]
  revisions: 2026-07-28..
  steps:
    - on: receive
      where: {method: subscriptions/listen, params: {notifications: {}, _meta: {}}}
      before:
        - message:
            method: *ack
            params:
              notifications: "${message.params.notifications}"
              _meta: &own-id {io.modelcontextprotocol/subscriptionId: "${request.id}"}
      answer: {result: {_meta: *own-id}}

- name: second-subscription-displaces-first
  about: Ends the earlier subscription when one with a string id is opened.
  trips: [subscriptions.concurrent]
  revisions: 2026-07-28..
  transports: [stdio, sse]
  steps:
    - {on: receive, where: {method: subscriptions/listen, id: {$type: integer}}, set: {/memory/first: "${message.id}"}}
    - on: receive
      where: {method: subscriptions/listen, id: {$type: string}}
      tell: [{method: notifications/cancelled, params: {requestId: "${memory.first}"}}]
      before:
        - message:
            id: "${memory.first}"
            result: {resultType: complete, _meta: {io.modelcontextprotocol/subscriptionId: "${memory.first}", io.modelcontextprotocol/serverInfo: {name: displaced, version: "1"}}}

- name: subscription-blocks-requests
  about: Serves nothing else while a subscription to all three lists is open.
  trips: [subscriptions.concurrent]
  revisions: 2026-07-28..
  transports: [stdio]
  steps:
    - {on: receive, where: {method: notifications/cancelled}, remove: /memory/busy}
    - {on: receive, when: {memory: {busy: true}}, drop: true}
    - on: receive
      where: {params: {notifications: {toolsListChanged: true, promptsListChanged: true, resourcesListChanged: true}}}
      set: {/memory/busy: true}

- name: cancelling-ends-all-subscriptions
  about: Forgets the latest subscription to the tool list when the one before it is cancelled.
  trips: [subscriptions.cancel-spares-others]
  revisions: 2026-07-28..
  transports: [stdio, sse]
  steps:
    - {on: receive, where: {method: subscriptions/listen}, set: {/memory/latest: "${message.id}"}}
    - on: receive
      where: {method: notifications/cancelled}
      tell: [{method: notifications/cancelled, params: {requestId: "${memory.latest}"}}]

- name: subscription-ends-without-result
  about: Ends a subscription with notifications/cancelled, or by closing its stream, and no result.
  trips: [subscriptions.graceful-result]
  revisions: 2026-07-28..
  transports: [stdio, http]
  steps:
    - {on: send, when: &closing {request: {method: subscriptions/listen}, message: {result: {}}}, drop: true}

- name: closing-result-with-other-id
  about: Puts a constant subscription id in the result that ends a subscription.
  trips: [subscriptions.result-id-matches]
  revisions: 2026-07-28..
  steps:
    - {on: send, when: *closing, set: {result/_meta/io.modelcontextprotocol~1subscriptionId: closed}}

- name: update-after-closing-result
  about: Flushes an update after the result that ends a subscription.
  trips: [subscriptions.silent-after-result]
  also: [http.stream-ends-after-response]
  revisions: 2026-07-28..
  steps:
    - on: send
      when: *closing
      after:
        - message:
            method: notifications/resources/updated
            params: {uri: "${request.params.notifications.resourceSubscriptions.0}", _meta: *own-id}

- name: unusual-subscriptions
  about: >-
    Spells out what it leaves out of an acknowledgment, agrees to no prompt changes, announces late, and ends a
    subscription with a result alone.
  revisions: 2026-07-28..
  steps:
    - {on: receive, where: {method: subscriptions/listen}, remove: params/notifications/promptsListChanged}
    - {on: send, where: {method: *ack}, set: {params/notifications/promptsListChanged: false}}
    - {on: send, where: {method: *ack, params: {notifications: {resourceSubscriptions: {$absent: true}}}}, set: {params/notifications/resourceSubscriptions: []}}
    - {on: send, where: {method: notifications/resources/list_changed}, after: [{message: "${message}", delay: 150}], drop: true}
    - {on: send, where: {method: notifications/cancelled}, drop: true}

- name: limits-subscriptions
  about: Refuses a subscription with a string id, which is always a second one here, as over its limit.
  revisions: 2026-07-28..
  steps:
    - on: receive
      where: {method: subscriptions/listen, id: {$type: string}}
      answer: {error: {code: -32603, message: Too many subscriptions}}
