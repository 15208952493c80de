# An observer judges what each subscription carries. These scenarios are exclusive because a listen request may block
# a server that reads one request at a time.

- id: subscriptions/list-changes
  applies: {server.capabilities: {$contains: {listChanged: true}}}
  otherwise: the server declares neither listChanged nor subscribe
  each: [{toolsListChanged: true, promptsListChanged: true, resourcesListChanged: true}]
  connection: exclusive
  steps: &side-by-side
    - call: {method: subscriptions/listen, params: {notifications: "${item}"}}
      until: &begun {subscription: {state: {$not: pending}}}
      as: first
      expect:
        - rule: subscriptions.listen-supported
          when: {$any: [subscription: {state: {$in: [open, ended]}}, outcome: result, error: {code: -32601}]}
          $not: {error: {code: -32601}}
          says: a subscription, since the server declares change notifications
        - rule: subscriptions.ack-first
          when: {outcome: {$in: [silent, accepted, result]}}
          $any: [subscription: {state: {$in: [open, ended]}}, outcome: result]
          says: notifications/subscriptions/acknowledged
    - await: first
      wait: quiet
      until: &over {subscription: {state: {$not: open}}}
      given: &agreed {subscription: {agreed: {$len: {$min: 1}}}}
      otherwise: the server agreed to no notification type
      as: alone
      expect:
        rule: subscriptions.concurrent
        when: {alive: false}
        otherwise: no two subscriptions were open together
        alive: true
        says: an answer to an ordinary request while a subscription is open
    - {check: alone, given: {alive: {$not: false}}, otherwise: the server stopped answering}
    - call: {method: subscriptions/listen, id: "${unique}", params: {notifications: "${item}"}}
      until: *begun
      as: second
    - {await: second, wait: quiet, until: *over, as: second}
    - check: alone
      expect:
        rule: subscriptions.stays-open
        when: {subscription: {state: {$in: [open, "${second.subscription.state}"]}}}
        otherwise: one subscription ended at once, and another did not
        subscription: {state: open}
        says: a subscription that stays open
    - {check: alone, given: &open {subscription: {state: open}}, otherwise: the first subscription did not stay open}
    - check: second
      given: {subscription: {state: {$in: [open, pending]}}}
      otherwise: the server refused a second subscription, as it may over a limit
      expect:
        - {rule: subscriptions.concurrent, alive: true, when: *open, says: an answer to an ordinary request while two subscriptions are open}
        - {rule: subscriptions.concurrent, outcome: silent, $all: [*open], says: an acknowledgment of a second subscription}
    - await: first
      wait: none
      expect: {rule: subscriptions.concurrent, $all: [*open], says: the first subscription to stay open beside a second}

- id: subscriptions/resource-updates
  applies: {server.capabilities.resources.subscribe: true}
  otherwise: the server declares neither listChanged nor subscribe, or lists no resource
  each: [{resourceSubscriptions: ["${resources.keys.0}"]}]
  connection: exclusive
  steps: *side-by-side

- id: subscriptions/types-turned-off
  revisions: 2026-07-28..
  connection: exclusive
  steps:
    - call:
        method: subscriptions/listen
        params: {notifications: {toolsListChanged: false, promptsListChanged: true, resourceSubscriptions: []}}
      wait: brief
      until: *begun

- id: subscriptions/unsupported-type
  each:
    - {feature: tools, stem: tool, filter: {toolsListChanged: true}}
    - {feature: prompts, stem: prompt, filter: {promptsListChanged: true}}
    - {feature: resources, stem: resource, filter: {resourcesListChanged: true, resourceSubscriptions: ["test://${absent}"]}}
  applies: {server.capabilities: {$type: object}, "server.capabilities.${item.feature}": {$absent: true}}
  otherwise: the server declares tools, prompts and resources
  connection: exclusive
  steps:
    - call: {method: subscriptions/listen, params: {notifications: "${item.filter}"}}
      wait: brief
      until: *begun
      as: unsupported
      expect:
        rule: subscriptions.ack-omits-unsupported
        applies: {$not: {error: {code: -32601}}}
        when: &acknowledged {subscription: {state: {$in: [open, ended]}}}
        subscription: {agreed: {$keys: {$not: {$contains: "${item.stem}"}}}}
        says: an acknowledgment that leaves out ${item.feature}, which the server does not declare
    # Only if it was refused as invalid: was that for the type?
    - {check: unsupported, given: {error: {code: {$in: [-32600, -32602]}}}, otherwise: the server opened no subscription}
    - {call: {method: subscriptions/listen, params: {notifications: {}}}, wait: brief, until: *begun, given: *acknowledged}
    - check: unsupported
      expect:
        rule: subscriptions.ack-omits-unsupported
        error: {$absent: true}
        says: an acknowledgment that leaves out ${item.feature}, and no refusal

- id: subscriptions/cancel-one-of-two
  needs: tools.listChanged
  connection: exclusive
  broadcast: causes
  steps:
    - &tools
      call: {method: subscriptions/listen, params: {notifications: {toolsListChanged: true}}}
      wait: brief
      until: *begun
      given: {subscription: {state: open, agreed: {toolsListChanged: true}}}
      otherwise: two subscriptions to the tool list could not be opened
      as: cancelled
    - {<<: *tools, as: kept}
    - &trigger {call: {role: announces-tools}, given: {result: {isError: {$not: true}}}}
    - &heard
      await: kept
      wait: brief
      until: &changed {notifications: {$contains: &notice {method: notifications/tools/list_changed}}}
      given: {$all: [*changed, *open]}
      otherwise: a change did not reach both subscriptions to begin with
    - {<<: *heard, await: cancelled}
    - {cancel: cancelled, wait: none}
    - {await: kept, wait: brief, until: *over}
    - {<<: *trigger, as: trigger}
    - await: kept
      until: {$any: [*over, &again {notifications: {$count: {of: *notice, is: {$min: 2}}}}]}
      expect:
        rule: subscriptions.cancel-spares-others
        $all: [*again, *open]
        says: a change to reach the subscription that was not cancelled
    - {check: last, given: {$all: [*again, *open]}, otherwise: the change reached neither subscription}
    - await: trigger
      wait: quiet
      until: {notifications: {$contains: &stale {params: {_meta: {io.modelcontextprotocol/subscriptionId: "${cancelled.request.id}"}}}}}
      expect:
        rule: cancellation.silent-after-cancel
        notifications: {$each: {$not: *stale}}
        says: nothing more for a subscription that was cancelled
    - await: cancelled
      wait: none
      expect: {rule: cancellation.silent-after-cancel, responses: [], says: no response to a subscription that was cancelled}

- id: subscriptions/ended-by-server
  needs: resources.subscribe
  connection: exclusive
  steps:
    - call: {method: subscriptions/listen, params: {notifications: {resourceSubscriptions: [&uri "test://watched/${unique}"]}}}
      wait: brief
      until: *begun
      given: {$all: [*agreed, *open]}
      otherwise: no subscription to the resource could be opened
      as: doomed
    - {call: {role: ends-subscription, params: {arguments: {uri: *uri}}}, given: {result: {isError: {$not: true}}}}
    - await: doomed
      until: *over
      expect:
        rule: cancellation.listen-teardown-notified
        $all: [*over]
        says: a response to the listen request, or notifications/cancelled with its id
    - await: doomed
      wait: brief
      expect:
        rule: subscriptions.graceful-result
        when: *over
        otherwise: the subscription was not seen to end
        outcome: result
        says: a result for the listen request
    - call: {role: updates-resource, params: {arguments: {uri: *uri}}}
