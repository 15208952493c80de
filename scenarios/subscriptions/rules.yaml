- id: subscriptions.listen-supported
  level: SHOULD
  revisions: 2026-07-28..
  observe: probe
  rule: A server that declares listChanged or subscribe accepts subscriptions/listen.
  spec:
    2026-07-28: basic/patterns/subscriptions#opening-a-stream
  test: A subscription is opened, and must not get -32601. A server without these flags may refuse.
  fix: Add a subscriptions/listen handler, or stop declaring those flags.

- id: subscriptions.ack-first
  level: MUST
  revisions: 2026-07-28..
  observe: probe
  also_observed: true
  rule: The first message of a subscription is notifications/subscriptions/acknowledged.
  spec:
    2026-07-28: basic/patterns/subscriptions#acknowledgment
  test: A subscription is opened. Refusing it with an error is allowed, and on stdio other requests' messages may come first.
  fix: Send the acknowledgment before attaching the subscription to any source of events.

- id: subscriptions.ack-subset
  level: NOTE
  revisions: 2026-07-28..
  observe: probe
  rule: A subscription's acknowledgment lists only what the client asked for.
  spec:
    2026-07-28: basic/patterns/subscriptions#acknowledgment
  test: The acknowledged filter is compared with the requested one. It may hold less, or nothing.
  fix: Acknowledge only the types that are both requested and supported.

- id: subscriptions.ack-omits-unsupported
  level: SHOULD
  revisions: 2026-07-28..
  observe: probe
  rule: A subscription's acknowledgment leaves out the types that the server does not support.
  spec:
    2026-07-28: basic/patterns/subscriptions#acknowledgment
  test: All four types are requested. One whose capability is absent must be neither acknowledged nor a reason to refuse.
  fix: Filter the request by your capabilities instead of echoing it.

- id: subscriptions.id-on-notifications
  level: MUST
  revisions: 2026-07-28..
  observe: wire
  rule: Every notification on a subscription has its id in _meta, under io.modelcontextprotocol/subscriptionId.
  spec:
    2026-07-28: basic/index#meta
  test: The value must equal the listen request's id in type and value, on the acknowledgment too.
  fix: Copy the listen request's id, unchanged, into the _meta of each notification.

- id: subscriptions.id-only-on-subscriptions
  level: SHOULD
  revisions: 2026-07-28..
  observe: wire
  rule: A notification outside a subscription has no subscription id.
  spec:
    2026-07-28: schema#notificationmetaobject
  test: Read from progress and log notifications on the streams of ordinary requests.
  fix: Add the subscription id only when writing to a subscription.
  needs_tool_call: true

- id: subscriptions.only-requested-types
  level: MUST
  revisions: 2026-07-28..
  observe: wire
  rule: Change notifications go only to subscriptions that asked for their type, and a subscription carries no other type.
  spec:
    2026-07-28: basic/patterns/subscriptions#opening-a-stream
  test: Each notification is compared with its subscription's filter. The acknowledgment and the closing messages are exempt.
  fix: Keep each subscription's filter, and check it before every send.

- id: subscriptions.only-requested-uris
  level: NOTE
  revisions: 2026-07-28..
  capability: resources.subscribe
  observe: fixture
  rule: A subscription gets updates only for the resources that it watches.
  spec:
    2026-07-28: schema#resourceupdatednotification
  test: One resource is watched and an unrelated one is changed. Updates for sub-resources are allowed.
  fix: Match the changed URI against resourceSubscriptions before sending.

- id: subscriptions.stays-open
  level: SHOULD
  revisions: 2026-07-28..
  observe: probe
  rule: A subscription stays open after it is acknowledged.
  spec:
    2026-07-28: basic/patterns/subscriptions
  test: Reported when two subscriptions in turn agree to some type and end at once.
  fix: Hold back the response to subscriptions/listen until the subscription ends.

- id: subscriptions.concurrent
  level: SHOULD
  revisions: 2026-07-28..
  observe: probe
  rule: An open subscription blocks neither other subscriptions nor other requests.
  spec:
    2026-07-28: basic/patterns/subscriptions#multiple-concurrent-subscriptions
  test: Two subscriptions are opened, then an ordinary request is made. A refusal over a limit gives no verdict.
  fix: Keep subscriptions in a collection, and serve them outside the loop that reads requests.

- id: subscriptions.cancel-spares-others
  level: SHOULD
  revisions: 2026-07-28..
  observe: fixture
  rule: Cancelling a subscription does not end the others.
  spec:
    2026-07-28: basic/patterns/subscriptions#cancellation
  test: One of two subscriptions is cancelled, and a change must still reach the other.
  fix: Remove only the subscription that was cancelled.

- id: subscriptions.graceful-result
  level: SHOULD
  revisions: 2026-07-28..
  observe: fixture
  rule: A server that ends a subscription answers its listen request with a result.
  spec:
    2026-07-28: basic/patterns/subscriptions#graceful-closure
  test: The server is made to end one. No result is due when the client cancels or the connection breaks.
  fix: Send a complete result for each open listen request before closing its stream.

- id: subscriptions.result-id-matches
  level: NOTE
  revisions: 2026-07-28..
  observe: wire
  rule: The result that closes a subscription has the listen request's id as its subscription id.
  spec:
    2026-07-28: basic/patterns/subscriptions#graceful-closure
  test: The two are compared by type and value. Error responses are exempt.
  fix: Copy the request's id into the result's _meta, under io.modelcontextprotocol/subscriptionId.

- id: subscriptions.silent-after-result
  level: NOTE
  revisions: 2026-07-28..
  observe: wire
  rule: A subscription sends no change notifications after its closing result.
  spec:
    2026-07-28: basic/patterns/subscriptions#graceful-closure
  test: Read from what follows the result. A final notifications/cancelled is allowed.
  fix: Detach the subscription from its sources of events before sending the result.
