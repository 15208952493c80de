- id: elicitation/forms
  revisions: 2025-11-25
  each: [elicits-defaults, elicits-choices]
  steps:
    - {call: {role: "${item}"}, answers: accept}

# Asking again is legal, so the third question ends the wait.
- id: elicitation/refused
  revisions: ..2025-11-25
  connection: exclusive
  steps:
    - &control
      call: {role: elicits}
      answers: accept
      all_streams: true
      given: {outcome: result, requests: &asked {$contains: {method: elicitation/create}}}
    - &refuse
      call: {role: elicits}
      answers: decline
      all_streams: true
      until: &settled {$any: [outcome: {$not: silent}, &asks-again {requests: {$len: {$min: 3}}}]}
      expect:
        rule: elicitation.refusal-handled-legacy
        when: {requests: *asked}
        $any: &goes-on [outcome: &survives {$in: [result, error, refused]}, *asks-again]
        $not: {result: {isError: {$not: true}, $mentions: "${roles.elicits.accepted}"}}
        says: any end to the call but that of an accepted form, since the user refused
    - {<<: *refuse, answers: cancel}

- id: elicitation/refused-in-round
  revisions: 2026-07-28..
  each:
    - {role: asks-name, action: decline}
    - {role: asks-name, action: cancel}
    - {role: asks-several, action: decline}
    - {role: asking-prompt, action: cancel}
    - {role: asking-resource, action: decline}
  steps:
    - &begin {call: {role: "${item.role}"}, given: {result: {inputRequests: *asked}}, as: first}
    - &accept {retry: {of: first}, given: {result: &done {resultType: {$not: input_required}, isError: {$not: true}}}}
    - *begin
    - retry: {of: first, answers: "${item.action}"}
      expect:
        rule: elicitation.refusal-handled
        outcome: *survives
        says: any answer to a retry in which the action is ${item.action}

- id: elicitation/unconfirmed
  revisions: 2026-07-28..
  each: [{role: confirms, action: decline}, {role: confirms, action: cancel}]
  steps:
    - *begin
    - *accept
    - *begin
    - retry: {of: first, answers: "${item.action}"}
      expect:
        rule: elicitation.refusal-handled
        outcome: *survives
        $not: {result: {$all: [*done, $mentions: "${roles.confirms.accepted}", $not: {$mentions: "${item.action}"}]}}
        says: any answer but that to an accepted form, since the action was ${item.action}

- id: elicitation/unfit-content
  revisions: ..2025-11-25
  connection: exclusive
  steps:
    - *control
    - call: {role: elicits}
      answers: mistyped
      all_streams: true
      until: *settled
      expect:
        rule: elicitation.content-validated
        when: {requests: *asked}
        $any: *goes-on
        $not: &uses-it
          result:
            resultType: {$not: input_required}
            isError: {$not: true}
            $mentions: assay-mistyped
            # Some tools refuse in plain words, and quote the value.
            content: {$not: {$contains: {text: {$regex: "(?i-u)invalid|error|fail|expected|must|should"}}}}
        says: &unused an error or the question again, not a result made from values of the wrong type
    - call: {role: elicits}
      answers: &empty {result: {action: accept, content: {}}}
      all_streams: true
      until: *settled
      expect:
        rule: elicitation.content-validated
        when: {requests: *asked}
        $any: *goes-on
        says: &any-end any end to the call, after a form that lacks its required fields

- id: elicitation/unfit-content-in-round
  revisions: 2026-07-28..
  each: [role: asks-name, role: keeps-state, role: asking-prompt, role: asking-resource]
  steps:
    - *begin
    - *accept
    - *begin
    - retry: {of: first, answers: mistyped}
      expect: {rule: elicitation.content-validated, outcome: *survives, $not: *uses-it, says: *unused}
    - *begin
    - retry: {of: first, answers: *empty}
      expect: {rule: elicitation.content-validated, outcome: *survives, says: *any-end}

# To spare a launch, this is also the one session that declares sampling.context.
- id: elicitation/form-undeclared
  revisions: ..2025-11-25
  connection: own
  capabilities: {elicitation: {url: {}}, sampling: {context: {}}}
  steps:
    - call: {role: elicits}
      all_streams: true
      expect:
        rule: elicitation.mode-supported
        when: &answered {outcome: {$in: [result, error]}}
        requests: {$not: &form {$contains: {method: elicitation/create, params: {mode: {$not: url}}}}}
        says: &no-form no elicitation in form mode unless the client declares that mode
    - {call: {role: samples}, optional: true}

- id: elicitation/url-undeclared
  revisions: ..2025-11-25
  connection: own
  capabilities: {elicitation: {}}
  steps:
    - call: {role: elicits-url}
      all_streams: true
      expect:
        rule: elicitation.mode-supported
        when: *answered
        requests: {$not: &url {$contains: {method: elicitation/create, params: {mode: url}}}}
        says: &no-url no elicitation in url mode unless the client declares that mode

- id: elicitation/form-undeclared-in-round
  revisions: 2026-07-28..
  each: [asks-name, asks-what-is-declared, asking-prompt]
  steps:
    - call: {role: "${item}", capabilities: {elicitation: {url: {}}}}
      expect: {rule: elicitation.mode-supported, $not: {result: {inputRequests: *form}}, says: *no-form}

- id: elicitation/url-undeclared-in-round
  revisions: 2026-07-28..
  each: [{}, form: {}]
  steps:
    - call: {role: elicits-url, capabilities: {elicitation: "${item}"}}
      expect: {rule: elicitation.mode-supported, $not: {result: {inputRequests: *url}}, says: *no-url}
