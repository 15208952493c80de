# An observer holds every log message against the level in force.
#
# No request puts a session back to the server's own level, so a scenario that sets one ends on info, the usual default.
# Some servers keep one level for all sessions, hence `broadcast`.

- id: logging/set-each-level
  needs: logging
  connection: exclusive
  broadcast: causes
  steps:
    - call: {method: logging/setLevel, params: {level: debug}}
      expect: &accepted
        rule: logging.set-level-answered
        when: {$any: [outcome: result, error: {code: {$in: [-32601, -32602]}}]}
        result: {$absent: false}
        says: a result for the level ${last.request.params.level}
    - {call: {method: logging/setLevel, params: {level: notice}}, expect: *accepted}
    - {call: {method: logging/setLevel, params: {level: warning}}, expect: *accepted}
    - {call: {method: logging/setLevel, params: {level: error}}, expect: *accepted}
    - {call: {method: logging/setLevel, params: {level: critical}}, expect: *accepted}
    - {call: {method: logging/setLevel, params: {level: alert}}, expect: *accepted}
    - {call: {method: logging/setLevel, params: {level: emergency}}, expect: *accepted}
    - {call: {method: logging/setLevel, params: {level: nonesuch}}, flawed: true, as: unknown}
    - {call: &info {method: logging/setLevel, params: {level: info}}, expect: *accepted}
    - {check: last, given: {outcome: result}, otherwise: the server refuses a valid level too}
    - check: unknown
      expect: {rule: logging.set-level-invalid, error: {code: -32602}, says: error -32602}

- id: logging/levels-around-info
  connection: exclusive
  broadcast: causes
  steps:
    - call: {method: logging/setLevel, params: {level: warning}}
      given: {outcome: result}
    - call: {role: logs}
    - {call: *info, as: set}
    - &until-logged
      call: {role: logs}
      all_streams: true
      until: {$any: [&logged {notifications: {$contains: {method: notifications/message}}}, outcome: {$not: silent}]}
    - {await: last, wait: brief, until: *logged, as: at-info}
    - call: {method: logging/setLevel, params: {level: debug}}
    - *until-logged
    - {await: last, wait: brief, until: *logged, as: at-debug}
    - call: *info
    - {check: set, given: {outcome: result}}
    - check: at-debug
      given: &logged-at-info {notifications: {$contains: {method: notifications/message, params: {level: info}}}}
      otherwise: the tool's log messages do not arrive even at level debug
    - check: at-info
      expect:
        rule: logging.set-level-delivers
        when: {$any: [*logged, result: {isError: {$not: true}}]}
        $all: [*logged]
        says: the tool's info messages once the level is info

- id: logging/every-severity
  each: [notice, error, emergency]
  connection: exclusive
  broadcast: causes
  steps:
    - call: {method: logging/setLevel, params: {level: debug}}
      given: {outcome: result}
    - {call: {role: logs-every-level}, all_streams: true}
    - await: last
      wait: brief
      until: &both
        notifications:
          $all:
            - $contains: {method: notifications/message, params: {level: "${item}"}}
            - $contains: {method: notifications/message, params: {level: emergency}}
      as: unfiltered
    - {call: {method: logging/setLevel, params: {level: "${item}"}}, as: set}
    - {call: {role: logs-every-level}, all_streams: true}
    - {await: last, wait: brief, until: *both, as: filtered}
    - call: *info
    - {check: set, given: {outcome: result}}
    - {check: unfiltered, given: *both, otherwise: the tool's log messages do not arrive even at level debug}
    - check: filtered
      expect:
        rule: logging.set-level-delivers
        when: {result: {isError: {$not: true}}}
        $all: [*both]
        says: the tool's messages from ${item} up to emergency once the level is ${item}

- id: logging/unknown-request-level
  steps:
    - call: {method: "${list}", params: {_meta: {io.modelcontextprotocol/logLevel: emergency}}}
      given: {outcome: result}
      otherwise: the server refuses a request with a valid level too
    - call: {method: "${list}", params: {_meta: {io.modelcontextprotocol/logLevel: nonesuch}}}
      flawed: true
      expect: {rule: logging.request-level-invalid, error: {code: -32602}, says: error -32602}

# One request at a time, since on stdio a log message names none.
- id: logging/level-per-request
  revisions: 2026-07-28..
  connection: exclusive
  steps:
    - call: {role: logs-on-request}
    # Something that could wrongly get the messages too.
    - call: {method: subscriptions/listen, params: {notifications: {toolsListChanged: true}}}
      wait: brief
      until: {subscription: {state: {$not: pending}}}
    - call: {role: logs-on-request, params: {_meta: {io.modelcontextprotocol/logLevel: error}}}
    - call: {role: logs-on-request, params: {_meta: {io.modelcontextprotocol/logLevel: info}}}
    # Stragglers come now, and not during the next call.
    - {await: last, wait: brief, until: {ended: true}}
    - call: {role: logs-on-request}

- id: logging/every-severity-per-request
  revisions: 2026-07-28..
  connection: exclusive
  steps:
    - call: {role: logs-every-level, params: {_meta: {io.modelcontextprotocol/logLevel: emergency}}}
    - call: {role: logs-every-level, params: {_meta: {io.modelcontextprotocol/logLevel: error}}}
    - call: {role: logs-every-level, params: {_meta: {io.modelcontextprotocol/logLevel: notice}}}
    - call: {role: logs-every-level, params: {_meta: {io.modelcontextprotocol/logLevel: debug}}}
    - {await: last, wait: quiet, until: {ended: true}}
