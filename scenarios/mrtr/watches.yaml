- rule: mrtr.only-supported-methods
  kind: response
  method:
    - server/discover
    - tools/list
    - prompts/list
    - resources/list
    - resources/templates/list
    - completion/complete
    - subscriptions/listen
  at: /result/resultType
  expect: {$not: input_required}
  says: a complete result, since only tools/call, prompts/get and resources/read may ask for input

- rule: mrtr.requests-or-state
  kind: response
  method: [tools/call, prompts/get, resources/read]
  at: /result
  when: {value.resultType: input_required}
  expect: {$any: [inputRequests: {$not: {$any: [null, $absent: true]}}, requestState: {$not: {$any: [null, $absent: true]}}]}
  says: inputRequests, requestState or both

- rule: mrtr.request-kinds
  kind: response
  at: /result/inputRequests/*
  when: {message.result.resultType: input_required}
  expect: {method: {$in: [elicitation/create, sampling/createMessage, roots/list]}}
  says: an input request whose method is elicitation/create, sampling/createMessage or roots/list
