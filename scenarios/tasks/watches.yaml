- rule: tasks.related-task-on-result
  kind: response
  method: tasks/result
  at: /result
  when: {value: {$type: object}, proper: true, request.params.taskId: {$not: {$regex: ^assay0x}}}
  expect: {_meta: {io.modelcontextprotocol/related-task: {taskId: "${request.params.taskId}"}}}
  says: io.modelcontextprotocol/related-task in _meta, with the id that was asked for

- rule: tasks.no-related-task-on-task-results
  kind: response
  method: [tasks/get, tasks/list, tasks/cancel]
  at: /result
  when: {proper: true}
  expect: &unrelated {$not: {_meta: {io.modelcontextprotocol/related-task: {$absent: false}}}}
  says: &without no io.modelcontextprotocol/related-task in _meta

- rule: tasks.no-related-task-on-status
  method: notifications/tasks/status
  at: /params
  expect: *unrelated
  says: *without

- rule: tasks.cancel-sets-status
  kind: response
  method: tasks/cancel
  at: /result/status
  # With these, the task had ended and the cancellation should have been refused.
  when: {proper: true, value: {$not: {$in: [completed, failed]}}}
  expect: cancelled
  says: the status cancelled

- rule: tasks.requestor-no-related-task
  kind: request
  method: [tasks/get, tasks/result, tasks/cancel, tasks/list]
  at: /params
  # It may name a task of its own, on whose behalf it asks.
  expect: {$not: {_meta: {io.modelcontextprotocol/related-task: {taskId: {$regex: ^assay-task-}}}}}
  says: no io.modelcontextprotocol/related-task that names the client's task
