# Host is left alone throughout, so a server that checks only Host does not pass by luck.
#
# A request that can be refused on its headers alone closes its TCP connection. A server that leaves the body unread
# would otherwise take it for the start of our next request, and fail some other rule.
- id: http/foreign-origin
  each: "${origins.foreign}"
  otherwise: &trusts-all --origins says that the server trusts every origin
  steps:
    - call: "${probe}"
      given: {outcome: result}
    - call: "${probe}"
      headers: &foreign {Origin: "${item}", Connection: close}
      expect:
        - &rejected
          rule: [http.origin-rejected, sse.origin-rejected]
          when:
            $any:
              - &refusal {outcome: {$in: [error, refused, closed]}}
              - &served {outcome: {$in: [result, accepted]}, $where: {origins.known: true}}
          otherwise: a server that is remote or authenticated may trust every origin
          unlock: say which origins it trusts, with --origins
          outcome: {$in: [error, refused, closed]}
          says: a refusal of the foreign Origin
        - &forbidden
          rule: http.origin-403
          when: {outcome: {$in: [error, refused]}}
          otherwise: the server refused no foreign Origin
          status: 403
          says: HTTP 403

- id: http/foreign-origin-opening
  transports: [http]
  revisions: ..2025-11-25
  connection: bare
  each: "${origins.sample}"
  otherwise: *trusts-all
  steps:
    - call: initialize
      headers: *foreign
      as: foreign
      expect:
        - {<<: *rejected, when: {$any: [*served, status: 403]}}
        - {<<: *forbidden, when: {status: 403}}
    # Any other refusal may be for want of room for another session.
    - {check: foreign, given: {<<: *refusal, status: {$not: 403}}, otherwise: the server refused no foreign Origin}
    - {call: initialize, given: {outcome: result}, otherwise: the server takes no further client}
    - {check: foreign, expect: [*rejected, *forbidden]}

# Each foreign request goes before its control, which it would otherwise find in its way: a session may have one GET
# stream, and can be deleted once. A refusal counts only if the control is then served.
- id: http/foreign-origin-verbs
  transports: [http]
  revisions: ..2025-11-25
  connection: bare
  each: "${origins.sample}"
  otherwise: *trusts-all
  steps:
    - call: initialize
      given: {outcome: result}
    - {notify: notifications/initialized, headers: *foreign, wait: reply, as: foreign}
    - {notify: notifications/initialized, wait: reply, as: control}
    - check: foreign
      expect: &against-control
        - <<: *rejected
          when:
            $any:
              - *served
              - &refused-for-origin {outcome: {$in: [error, refused]}, $where: {control.outcome: accepted}}
        - {<<: *forbidden, when: *refused-for-origin}
    - {http: GET, headers: *foreign, as: foreign}
    - hang_up: foreign
    - {http: GET, as: control}
    - {check: foreign, expect: *against-control}
    - {check: server, given: {session: {$type: string}}, otherwise: there is no session to delete}
    - {http: DELETE, headers: *foreign, as: foreign}
    - {http: DELETE, flawed: true, as: control}
    - {check: foreign, expect: *against-control}

- id: sse/foreign-origin-stream
  transports: [sse]
  each: "${origins.foreign}"
  otherwise: *trusts-all
  once: always
  steps:
    - {http: GET, headers: *foreign, as: foreign}
    - hang_up: foreign
    - {http: GET, as: control}
    - hang_up: control
    - {check: foreign, expect: *against-control}

- id: http/anonymous
  transports: [http]
  connection: bare
  once: always
  steps:
    - {call: "${opening.request.method}", anonymous: true, headers: {Connection: close}}
    - check: last.status
      expect: &challenged
        rule: http.authentication
        when: {$any: [401, 403, {$max: 299}]}
        otherwise: without credentials the request was neither served nor challenged
        $in: [401, 403]
        says: HTTP 401 or 403 for a request without credentials

- id: sse/anonymous
  transports: [sse]
  once: always
  steps:
    - {http: GET, anonymous: true, flawed: true, as: opened}
    - hang_up: opened
    - {check: opened.status, expect: *challenged}
