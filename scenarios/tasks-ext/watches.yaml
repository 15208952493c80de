- rule: tasks-ext.get-result-type
  kind: response
  method: tasks/get
  at: /result/resultType
  expect: complete
  says: resultType "complete"; the two examples in the extension that show "task" contradict its text

- &acknowledgment
  rule: tasks-ext.update-ack
  kind: response
  method: tasks/update
  at: /result
  when: {value: {$type: object}}
  expect: {resultType: {$any: [complete, $absent: true]}, taskId: &none {$absent: true}, status: *none, task: *none}
  says: an empty result with resultType "complete"

- {<<: *acknowledgment, rule: tasks-ext.cancel-ack, method: tasks/cancel}

- rule: tasks-ext.legacy-capability-not-advertised
  kind: response
  method: server/discover
  at: /result/capabilities
  when: {value.extensions: {io.modelcontextprotocol/tasks: {$type: object}}}
  expect: {tasks: {$any: [null, $absent: true]}}
  says: no tasks capability beside the extension
