- id: roots/list-changed
  connection: exclusive
  applies: &may-notify {opening.request.params.capabilities.roots.listChanged: true}
  otherwise: &refused the server refused a client that declares roots
  steps:
    - {call: "${probe}", given: {outcome: result}}
    - {notify: notifications/roots/list_changed, wait: none, as: told}
    - &served
      call: "${probe}"
      expect:
        rule: roots.list-changed-tolerated
        outcome: result
        says: requests to be served as before, after notifications/roots/list_changed
    # Over HTTP that request may have overtaken the notification.
    - {await: told, wait: quiet}
    - *served

# The second call is judged, since the first may overtake the notification.
- id: roots/refreshed
  connection: exclusive
  applies: *may-notify
  otherwise: *refused
  answers: {result: {roots: [uri: "file:///nonexistent/assay-moved"]}}
  steps:
    - call: {role: lists-roots}
      answers: accept
      given: &old {result: {$mentions: nonexistent/assay-answer}}
      otherwise: the tool did not name the root that we gave it
    - notify: notifications/roots/list_changed
      until: &asked {requests: {$contains: {method: roots/list}}}
      all_streams: true
    - call: {role: lists-roots}
    - call: {role: lists-roots}
      expect:
        rule: roots.refreshed-after-change
        $not: *old
        says: the new root, assay-moved, and not the one from before the notification

- id: roots/unavailable
  revisions: ..2025-11-25
  connection: exclusive
  applies: *may-notify
  otherwise: *refused
  answers: decline
  steps:
    - {call: {role: lists-roots}, answers: accept, given: {outcome: {$in: [result, error]}}}
    - {notify: notifications/roots/list_changed, all_streams: true, as: told}
    - {call: {role: lists-roots}, as: used}
    - await: told
      wait: none
      given: *asked
      otherwise: the server did not ask for the roots again
    - check: used
      expect: &copes
        rule: roots.unavailable-handled
        outcome: {$in: [result, error, refused]}
        says: any end to the call, although there are no roots or they do not exist

- id: roots/unavailable-in-round
  revisions: 2026-07-28..
  each: [accept, decline]
  steps:
    - {call: {role: asks-roots}, given: {result: {inputRequests: {$contains: {method: roots/list}}}}, as: first}
    - retry: {of: first, answers: "${item}"}
      expect: *copes
