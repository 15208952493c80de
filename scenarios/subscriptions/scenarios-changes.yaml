# A notice is awaited for the whole time-out, since a server may gather changes before it announces them.

- id: subscriptions/tool-list-in-session
  each: [tools]
  connection: exclusive
  broadcast: causes
  steps:
    - &add
      call: {role: changes-list, params: {arguments: {list: "${item}"}}}
      all_streams: true
      given: &done {result: {isError: {$not: true}}}
      as: change
    - &settle
      await: change
      all_streams: true
      wait: brief
      until: &announced {notifications: {$contains: {method: "notifications/${item}/list_changed"}}}
    - &await {await: change, all_streams: true, until: {$any: [*announced, standing: false]}, as: change}
    - &undo {call: {role: changes-list, params: {arguments: {list: "${item}", present: false}}}}
    - check: change
      expect: &in-session
        rule: tools.list-changed-sent
        when: {$any: [*announced, standing: true]}
        otherwise: &no-stream the server keeps no stream open to send it on
        $all: [*announced]
        says: notifications/${item}/list_changed after the list has changed

- id: subscriptions/prompt-list-in-session
  each: [prompts]
  connection: exclusive
  broadcast: causes
  steps: [*add, *settle, *await, *undo, {check: change, expect: {<<: *in-session, rule: prompts.list-changed-sent}}]

- id: subscriptions/resource-list-in-session
  each: [resources]
  connection: exclusive
  broadcast: causes
  steps: [*add, *settle, *await, *undo, {check: change, expect: {<<: *in-session, rule: resources.list-changed-sent}}]

# Two subscriptions ask for the type, and a third asks for the others.
- id: subscriptions/tool-list-on-listen
  each: [tools]
  connection: exclusive
  broadcast: causes
  steps:
    - &first
      call: &listen {method: subscriptions/listen, params: {notifications: {"${item}ListChanged": true}}}
      wait: brief
      until: &begun {subscription: {state: {$not: pending}}}
      given: &listening {subscription: {state: open, agreed: {$len: {$min: 1}}}}
      otherwise: the server opened no subscription for that type
      as: first
    - &second {call: *listen, wait: brief, until: *begun, as: second}
    - &bystander
      call:
        method: subscriptions/listen
        params: {notifications: {toolsListChanged: true, promptsListChanged: true, resourcesListChanged: true}}
        patch: {params: {notifications: {"${item}ListChanged": false}}}
      flawed: false
      wait: brief
      until: *begun
    - &trigger {call: {role: "announces-${item}"}, given: *done}
    - &on-first {await: first, until: &told {$any: [*announced, $not: *listening]}, as: first}
    - check: first
      expect: &on-listen
        rule: tools.list-changed-on-listen
        when: {$any: [*announced, *listening]}
        otherwise: the subscription ended before the change
        $all: [*announced]
        says: notifications/${item}/list_changed on each subscription that asked for it
    - &first-heard {check: first, given: *announced}
    - {await: second, until: *told, expect: *on-listen}

- id: subscriptions/prompt-list-on-listen
  each: [prompts]
  connection: exclusive
  broadcast: causes
  steps:
    - *first
    - *second
    - *bystander
    - *trigger
    - *on-first
    - {check: first, expect: &prompts {<<: *on-listen, rule: prompts.list-changed-on-listen}}
    - *first-heard
    - {await: second, until: *told, expect: *prompts}

- id: subscriptions/resource-list-on-listen
  each: [resources]
  connection: exclusive
  broadcast: causes
  steps:
    - *first
    - *second
    - *bystander
    - *trigger
    - *on-first
    - {check: first, expect: &resources {<<: *on-listen, rule: resources.list-changed-on-listen}}
    - *first-heard
    - {await: second, until: *told, expect: *resources}

# Before subscriptions/subscribe-and-unsubscribe, while the session has subscribed to nothing.
- id: subscriptions/updates-in-session
  needs: resources.subscribe
  connection: exclusive
  steps:
    - {call: {role: updates-resource, params: {arguments: {uri: "test://watched/${unique}-unasked"}}}, all_streams: true, given: *done}
    - {await: last, wait: quiet, until: {notifications: {$contains: &unasked {params: {uri: "test://watched/${unique}-unasked"}}}}, as: unasked}
    - call: {method: resources/subscribe, params: {uri: &uri "test://watched/${unique}"}}
      given: {outcome: result}
    - &update {call: {role: updates-resource, params: {arguments: {uri: *uri}}}, all_streams: true, given: *done, as: change}
    - await: change
      all_streams: true
      wait: brief
      until: &updated {notifications: {$contains: &update-notice {method: notifications/resources/updated, params: {uri: {$contains: *uri}}}}}
    - await: change
      all_streams: true
      until: {$any: [*updated, standing: false]}
      as: change
      expect:
        rule: resources.updated-sent
        when: {$any: [*updated, standing: true]}
        otherwise: *no-stream
        $all: [*updated]
        says: notifications/resources/updated after a subscribed resource has changed
    - {call: {method: resources/unsubscribe, params: {uri: *uri}}, as: unsubscribed}
    - {check: change, given: *updated, otherwise: no update arrives even with a subscription}
    - check: unasked
      expect:
        rule: resources.updated-only-subscribed
        notifications: {$each: {$not: *unasked}}
        says: no update for a resource that was never subscribed to
    - {check: unasked, given: {notifications: {$each: {$not: *unasked}}}, otherwise: updates arrive without any subscription}
    - {await: unsubscribed, wait: quiet, all_streams: true, until: *updated, given: {outcome: result}}
    - *update
    - await: change
      wait: quiet
      until: *updated
      expect:
        rule: resources.updated-stops
        notifications: {$each: {$not: *update-notice}}
        says: no update for a change made after resources/unsubscribe

- id: subscriptions/subscribe-and-unsubscribe
  needs: resources.subscribe
  each: ["${resources.keys.0}"]
  otherwise: the server lists no resource
  connection: exclusive
  steps:
    - call: {method: resources/subscribe, params: {uri: "${item}"}}
      as: subscribed
      expect: &served
        rule: resources.subscribe-answered
        when: {$any: [outcome: result, error: {code: -32601}]}
        result: {$absent: false}
        says: a result, since the server declares resources.subscribe
    - {check: subscribed, given: {outcome: result}}
    - call: {method: resources/unsubscribe, params: {uri: "${item}"}}
      expect: {<<: *served, rule: resources.unsubscribe-answered}

- id: subscriptions/updates-on-listen
  connection: exclusive
  steps:
    # The resource is not the first of its filter.
    - <<: *first
      call: {method: subscriptions/listen, params: {notifications: {resourceSubscriptions: ["test://static-binary", *uri]}}}
      given: {subscription: {state: open, agreed: {resourceSubscriptions: {$contains: *uri}}}}
    - <<: *second
      call: {method: subscriptions/listen, params: {notifications: {resourceSubscriptions: ["test://static-text"]}}}
    - *update
    - await: first
      until: {$any: [*updated, $not: *listening]}
      expect:
        rule: resources.updated-on-listen
        when: {$any: [*updated, *listening]}
        otherwise: the subscription ended before the change
        $all: [*updated]
        says: notifications/resources/updated on the subscription that watches the resource
    - {check: last, given: *updated, otherwise: no update arrives even on the subscription that watches the resource}
    - await: second
      wait: quiet
      until:
        notifications:
          $contains: &stray {params: {uri: *uri, _meta: {io.modelcontextprotocol/subscriptionId: "${second.request.id}"}}}
      expect:
        rule: subscriptions.only-requested-uris
        when: *listening
        otherwise: the server opened no second subscription
        notifications: {$each: {$not: *stray}}
        says: no update for a resource that the subscription does not watch

# The scenarios above pass over what a server does not declare. These see whether it is sent all the same.
- id: subscriptions/undeclared-list-change
  revisions: 2026-07-28..
  each: [tools, prompts, resources]
  applies: {"server.capabilities.${item}.listChanged": {$not: true}}
  connection: exclusive
  broadcast: causes
  steps: [*first, *trigger, {await: first, wait: brief, until: *told}]

- id: subscriptions/undeclared-update
  revisions: 2026-07-28..
  applies: {server.capabilities.resources.subscribe: {$not: true}}
  connection: exclusive
  steps:
    - {<<: *first, call: {method: subscriptions/listen, params: {notifications: {resourceSubscriptions: [*uri]}}}}
    - *update
    - {await: first, wait: brief, until: *updated}
