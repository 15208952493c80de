- name: task-stored-late
  about: Does not find a task on the first poll.
  trips: [tasks-ext.durable-on-create]
  revisions: 2026-07-28..
  with: [with-tasks]
  steps:
    - {on: send, where: {result: {resultType: task}}, set: {"/shared/new/${message.result.taskId}": true}}
    - on: send
      when: {request: {method: tasks/get}}
      where: {result: {}, $where: {"shared/new/${request.params.taskId}": true}}
      set: {"/shared/new/${request.params.taskId}": false}
      answer: {error: {code: -32602, message: There is no such task}}

- name: task-shown-once
  about: Forgets a task once a poll has shown it completed.
  trips: [tasks-ext.kept-until-ttl]
  revisions: 2026-07-28..
  with: [with-tasks]
  steps:
    - on: send
      when: {request: {method: tasks/get}}
      where: {result: {}, $where: {"shared/shown/${request.params.taskId}": true}}
      answer: {error: {code: -32602, message: There is no such task}}
    - on: send
      when: {request: {method: tasks/get}}
      where: {result: {status: completed}}
      set: {"/shared/shown/${request.params.taskId}": true}

- name: task-poll-typed-task
  about: Gives a failed task the resultType task in tasks/get, as two examples do.
  trips: [tasks-ext.get-result-type]
  revisions: 2026-07-28..
  with: [with-tasks]
  steps:
    - on: send
      when: {request: {method: tasks/get}}
      where: {result: {status: failed}}
      set: {result/resultType: task}

- name: task-poll-other-id
  about: Answers tasks/get with an id of its job queue.
  trips: [tasks-ext.get-reports-state]
  revisions: 2026-07-28..
  with: [with-tasks]
  steps:
    - {on: send, when: {request: {method: tasks/get}}, replace: {result/taskId: ["^", job-]}}

- name: task-stuck-working
  about: Never shows that a task has completed.
  trips: [tasks-ext.get-reports-state]
  revisions: 2026-07-28..
  with: [with-tasks]
  steps:
    - on: send
      when: {request: {method: tasks/get}}
      where: {result: {result: {content: [text: assay-task-output]}}}
      set: {result/status: working}
      remove: result/result

- name: task-without-result
  about: Leaves the result out of a completed task, if it has isError.
  trips: [tasks-ext.completed-has-result]
  revisions: 2026-07-28..
  with: [with-tasks]
  steps:
    - on: send
      when: {request: {method: tasks/get}}
      where: {result: {result: {isError: true}}}
      remove: result/result

- name: task-result-bare-text
  about: Gives the content of a completed task as a string.
  trips: [tasks-ext.completed-has-result]
  revisions: 2026-07-28..
  with: [with-tasks]
  steps:
    - {on: send, when: {request: {method: tasks/get}}, at: result/result, set: {content: finished}}

- name: task-error-as-text
  about: Gives the error of a failed task as a string.
  trips: [tasks-ext.failed-has-error]
  revisions: 2026-07-28..
  with: [with-tasks]
  steps:
    - on: send
      when: {request: {method: tasks/get}}
      where: {result: {status: failed}}
      set: {result/error: The job broke down}

- name: task-error-from-poll
  about: Answers tasks/get with the task's error.
  trips: [tasks-ext.rpc-error-means-failed]
  revisions: 2026-07-28..
  with: [with-tasks]
  steps:
    - on: send
      when: {request: {method: tasks/get}}
      where: {result: {status: failed}}
      answer: {error: {code: -32603, message: The job broke down}}

- name: task-error-recoded
  about: Gives a failed task another error code than the call had.
  trips: [tasks-ext.rpc-error-means-failed]
  revisions: 2026-07-28..
  with: [with-tasks]
  steps:
    - {on: send, when: {request: {method: tasks/get}}, at: result/error, set: {code: 500}}

- name: tool-error-task-failed
  about: Shows a task whose result has isError as failed, as 2025-11-25 did.
  trips: [tasks-ext.tool-error-means-completed]
  revisions: 2026-07-28..
  with: [with-tasks]
  steps:
    - on: send
      when: {request: {method: tasks/get}}
      at: result
      where: {result: {isError: true}}
      set: {status: failed, statusMessage: Failed, error: {code: -32603, message: Failed}}

- name: task-failure-unexplained
  about: Gives a failed task no statusMessage.
  trips: [tasks-ext.failed-has-message]
  revisions: 2026-07-28..
  with: [with-tasks]
  steps:
    - {on: send, when: {request: {method: tasks/get}}, remove: result/statusMessage}

- name: completed-task-cancelled
  about: Shows a completed task as cancelled after tasks/cancel.
  trips: [tasks-ext.terminal-is-final]
  revisions: 2026-07-28..
  with: [with-tasks]
  steps:
    - on: send
      when: {request: {method: tasks/cancel}}
      where: {result: {}}
      set: {"/shared/cancelled/${request.params.taskId}": true}
    - on: send
      when: {request: {method: tasks/get}}
      where: {result: {status: completed}, $where: {"shared/cancelled/${request.params.taskId}": true}}
      set: {result/status: cancelled}

- name: task-cancel-returns-task
  about: Answers tasks/cancel with the task, as 2025-11-25 did.
  trips: [tasks-ext.cancel-ack]
  revisions: 2026-07-28..
  with: [with-tasks]
  steps:
    - on: send
      when: {request: {method: tasks/cancel}}
      at: result
      set: {taskId: "${request.params.taskId}", status: cancelled}

- name: task-cancel-refused
  about: Refuses to cancel a running task.
  trips: [tasks-ext.cancel-ack]
  revisions: 2026-07-28..
  with: [with-tasks]
  steps:
    - on: receive
      where: {method: tasks/cancel, params: {taskId: {$not: {$regex: ^assay0x}}, _meta: {io.modelcontextprotocol/clientCapabilities: {extensions: {}}}}}
      answer: {error: {code: -32601, message: Method not found}}

- name: task-update-returns-status
  about: Answers tasks/update with the status of the task.
  trips: [tasks-ext.update-ack]
  revisions: 2026-07-28..
  with: [with-tasks]
  steps:
    - {on: send, when: {request: {method: tasks/update}}, at: result, set: {status: working}}

- name: task-requests-in-a-list
  about: Gives inputRequests as a list.
  trips: [tasks-ext.input-required-has-requests]
  revisions: 2026-07-28..
  with: [with-tasks]
  steps:
    - on: send
      when: {request: {method: tasks/get}}
      where: {result: {inputRequests: {input-a: {}}}}
      set: {result/inputRequests: "${message.result.inputRequests.*}"}

- name: task-requests-shown-once
  about: Shows the requests of a task in one poll only.
  trips: [tasks-ext.input-requests-complete]
  revisions: 2026-07-28..
  with: [with-tasks]
  steps:
    - on: send
      when: {request: {method: tasks/get}}
      where: {result: {inputRequests: {input-a: {}}}, $where: {"shared/shown/${request.params.taskId}": true}}
      set: {result/inputRequests: {}}
    - on: send
      when: {request: {method: tasks/get}}
      where: {result: {status: input_required}}
      set: {"/shared/shown/${request.params.taskId}": true}

- name: task-asks-any-client
  about: Has a task elicit from a client that has not declared elicitation.
  trips: [tasks-ext.input-needs-capability]
  revisions: 2026-07-28..
  with: [with-tasks]
  steps:
    - on: receive
      where: {params: {name: test_task_input}}
      set: {params/_meta/io.modelcontextprotocol~1clientCapabilities/elicitation: {}}

- name: task-key-reused
  about: Asks a second question under the key of the first.
  trips: [tasks-ext.input-keys-unique]
  revisions: 2026-07-28..
  with: [with-tasks]
  steps:
    - on: send
      when: {request: {method: tasks/get}}
      copy: {result/inputRequests/step1: result/inputRequests/step2}
      remove: result/inputRequests/step2

- name: task-stray-key-refused
  about: Refuses an update that has a key which it never issued.
  trips: [tasks-ext.update-ignores-stale-keys]
  revisions: 2026-07-28..
  with: [with-tasks]
  steps:
    - on: receive
      where: {params: {inputResponses: {mcp_assay_absent: {}}}, method: tasks/update}
      answer: {error: {code: -32602, message: Unknown key}}

- name: task-goes-on-half-answered
  about: Lets a task go on when one of its two questions is answered.
  trips: [tasks-ext.partial-update-keeps-waiting]
  revisions: 2026-07-28..
  with: [with-tasks]
  steps:
    - on: receive
      where: {method: tasks/update}
      copy: {params/inputResponses/input-b: params/inputResponses/input-a}

- name: task-notification-bare
  about: Leaves the result out of notifications/tasks.
  trips: [tasks-ext.notification-shape]
  revisions: 2026-07-28..
  with: [with-tasks]
  steps:
    - {on: send, where: {method: notifications/tasks}, remove: params/result}

- name: task-notified-unacknowledged
  about: Reports on a task that its acknowledgment does not list.
  trips: [tasks-ext.listen-ack-lists-tasks]
  revisions: 2026-07-28..
  with: [with-tasks]
  steps:
    - {on: send, at: params/notifications/taskIds, set: {.: []}}
