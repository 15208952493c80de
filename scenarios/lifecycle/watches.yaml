- {rule: lifecycle.initialize-result, method: initialize, at: /result, expect: {protocolVersion: {$type: string}}}
- {rule: lifecycle.initialize-result, method: initialize, at: /result, expect: {capabilities: {$type: object}}}
- {rule: lifecycle.initialize-result, method: initialize, at: /result, expect: {serverInfo: {name: {$type: string}}}}
- rule: lifecycle.initialize-result
  method: initialize
  at: /result/serverInfo
  when: {value: {$type: object}}
  expect: {version: {$type: string}}

# What only a later revision can express. Its extra members are no breach, since objects are open.
- rule: &version-respected [lifecycle.version-respected, lifecycle.version-respected-should]
  revisions: 2024-11-05
  at: &content-types
    - /result/content/*/type
    - /result/messages/*/content/type
    - /params/messages/*/content/type
  expect: {$not: audio}
  says: no audio content, which came with 2025-03-26

- rule: *version-respected
  revisions: ..2025-03-26
  at: *content-types
  expect: {$not: resource_link}
  says: no resource link, which came with 2025-06-18

- rule: *version-respected
  revisions: ..2025-03-26
  at: /method
  expect: {$not: elicitation/create}
  says: no elicitation, which came with 2025-06-18

- rule: *version-respected
  revisions: ..2025-06-18
  method: sampling/createMessage
  at: /params/messages/*/content
  expect: {$not: {$any: [$type: array, type: {$in: [tool_use, tool_result]}]}}
  says: one block of text, image or audio; lists of blocks and tool use came with 2025-11-25

- rule: *version-respected
  revisions: 2025-06-18
  method: elicitation/create
  at: /params
  expect: {mode: {$not: url}}
  says: no URL elicitation, which came with 2025-11-25

- rule: *version-respected
  revisions: ..2025-06-18
  at: /method
  expect: {$not: {$regex: '^(tasks/(get|list|result|cancel)|notifications/(tasks/status|elicitation/complete))$'}}
  says: no method that came with 2025-11-25

- rule: *version-respected
  revisions: ..2025-06-18
  method: tools/call
  at: /result
  when: {value.content: {$absent: true}}
  expect: {task: {$not: {$type: object}}}
  says: no task result, which came with 2025-11-25

- rule: *version-respected
  at: /method
  expect: {$not: notifications/subscriptions/acknowledged}
  says: no method that came with 2026-07-28

- rule: *version-respected
  method: [tools/call, prompts/get, resources/read]
  at: /result
  when: {value: {$type: object}}
  expect: {resultType: {$not: input_required}}
  says: no input_required result, which came with 2026-07-28
