- name: tasks-undeclared
  about: Runs tool calls as tasks without declaring that.
  trips: [tasks.capability-declared]
  revisions: 2025-11-25
  with: [with-tasks]
  steps:
    - {on: send, remove: result/capabilities/tasks/requests}

- name: task-on-list-refused
  about: Refuses a list request that has a task parameter.
  trips: [tasks.undeclared-type-ignores-task]
  revisions: 2025-11-25
  with: [with-tasks]
  steps:
    - on: receive
      where: {method: {$regex: /list$}, params: {task: {}}}
      answer: {error: {code: -32602, message: Unknown parameter}}

- name: any-tool-takes-task
  about: Ignores the task parameter for a tool without taskSupport.
  trips: [tasks.forbidden-tool-rejected]
  revisions: 2025-11-25
  with: [with-tasks]
  steps:
    - {on: receive, where: {params: {name: test_simple_text}}, remove: params/task}

- name: task-only-tool-error-result
  about: Refuses a plain call of a task-only tool with isError, as a result.
  trips: [tasks.required-tool-rejected]
  revisions: 2025-11-25
  with: [with-tasks]
  steps:
    - on: send
      where: {error: {message: This tool runs only as a task}}
      answer: {result: {content: [{type: text, text: Use a task}], isError: true}}

- name: task-parameter-ignored
  about: Answers with the tool's output although a task was asked for.
  trips: [tasks.create-result]
  revisions: 2025-11-25
  with: [with-tasks]
  steps:
    - {on: receive, where: {params: {name: test_task}}, remove: params/task}

- name: task-handle-after-the-work
  about: Returns the handle of a slow task only when that has completed.
  trips: [tasks.create-promptly]
  revisions: 2025-11-25
  with: [with-tasks]
  steps:
    - {on: receive, at: params/arguments, where: {ms: 30000}, set: {ms: 0}}
    - on: send
      when: {request: {params: {arguments: {ms: 30000}}}}
      at: result/task
      set: {status: completed, taskId: "done-${it.taskId}", ttl: 0}
    - on: send
      when: {request: {params: {arguments: {ms: 30000}}}}
      where: {method: notifications/progress}
      drop: true

- name: task-born-waiting
  about: Gives a new task the status input_required.
  trips: [tasks.starts-working]
  revisions: 2025-11-25
  with: [with-tasks]
  steps:
    - {on: send, when: {request: {params: {arguments: {ms: 30000}}}}, at: result/task, set: {status: input_required}}

- name: listed-task-without-ttl
  about: Leaves out the ttl, in tasks/list only.
  trips: [tasks.task-shape]
  revisions: 2025-11-25
  with: [with-tasks]
  steps:
    - {on: send, at: result/tasks/*, remove: ttl}

- name: status-without-created-at
  about: Leaves createdAt out of its status notifications.
  trips: [tasks.task-shape]
  revisions: 2025-11-25
  with: [with-tasks]
  steps:
    - {on: send, where: {method: notifications/tasks/status}, remove: params/createdAt}

- name: task-epoch-timestamps
  about: Writes lastUpdatedAt in seconds since 1970, on finished tasks only.
  trips: [tasks.timestamps]
  revisions: 2025-11-25
  with: [with-tasks]
  steps:
    - {on: send, at: result, where: {status: completed}, set: {lastUpdatedAt: "1767225600"}}

- name: task-forgotten-after-result
  about: Forgets a task once its result has been fetched.
  trips: [tasks.ttl-is-actual]
  revisions: 2025-11-25
  with: [with-tasks]
  steps:
    - on: send
      when: {request: {method: tasks/result}}
      where: {result: {}}
      set: {"/shared/fetched/${request.params.taskId}": true}
    - on: receive
      where: {method: tasks/get, $where: {"shared/fetched/${message.params.taskId}": true}}
      answer: {error: {code: -32602, message: There is no such task}}

- name: task-id-reused
  about: Gives a task that asks for input the id of an earlier one.
  trips: [tasks.id-unique]
  revisions: 2025-11-25
  with: [with-tasks]
  steps:
    - on: send
      when: {request: {params: {name: test_task_only}}}
      set: {/memory/first: "${message.result.task.taskId}"}
    - on: send
      when: {request: {params: {name: test_task_input}}}
      where: {result: {task: {}}}
      set: {result/task/taskId: "${memory.first}"}
    - on: send
      when: {message: {method: elicitation/create}}
      at: params/_meta/io.modelcontextprotocol~1related-task
      set: {taskId: "${memory.first}"}

- name: task-ids-from-a-counter
  about: Numbers its tasks.
  trips: [tasks.id-unguessable]
  revisions: 2025-11-25
  with: [with-tasks]
  steps:
    - on: send
      at: result/task
      where: {taskId: {$type: string}}
      when: {request: {method: tools/call}}
      add: {/shared/count: 1}
      set: {"/shared/real/task-${shared.count}": "${it.taskId}", "/shared/shown/${it.taskId}": "task-${shared.count}"}
    - {on: receive, copy: {params/taskId: "/shared/real/${message.params.taskId}"}}
    - {on: send, at: result, copy: {taskId: "/shared/shown/${it.taskId}"}}
    - {on: send, at: result/task, copy: {taskId: "/shared/shown/${it.taskId}"}}
    - {on: send, at: result/tasks/*, copy: {taskId: "/shared/shown/${it.taskId}"}}
    - {on: send, at: params, copy: {taskId: "/shared/shown/${it.taskId}"}}
    - {on: send, at: result/_meta/io.modelcontextprotocol~1related-task, copy: {taskId: "/shared/shown/${it.taskId}"}}
    - {on: send, at: params/_meta/io.modelcontextprotocol~1related-task, copy: {taskId: "/shared/shown/${it.taskId}"}}
    - on: send
      where: {method: notifications/progress, params: {_meta: {io.modelcontextprotocol/related-task: {}}}}
      drop: true
    - {on: receive, where: {params: {name: test_task_input}}, answer: {error: {code: -32603, message: Out of order}}}

- name: cancelled-task-completes
  about: Shows a cancelled task as completed later on.
  trips: [tasks.terminal-is-final]
  revisions: 2025-11-25
  with: [with-tasks]
  steps:
    - on: send
      when: {request: {method: tasks/get}}
      where: {result: {status: cancelled}}
      set: {result/status: completed}

- name: task-waits-as-working
  about: Shows a task that waits for input as working.
  trips: [tasks.input-required-entered]
  revisions: 2025-11-25
  with: [with-tasks]
  steps:
    - {on: send, where: {result: {status: input_required}}, set: {result/status: working}}

- name: task-stays-input-required
  about: Does not notice the answer to the question of a task.
  trips: [tasks.input-required-left]
  revisions: 2025-11-25
  with: [with-tasks]
  steps:
    - on: receive
      where: {result: {action: accept, _meta: {io.modelcontextprotocol/related-task: {}}}}
      set: {id: mislaid}

- name: task-question-unrelated
  about: Does not say which task a question is for.
  trips: [tasks.related-task-on-requests]
  revisions: 2025-11-25
  with: [with-tasks]
  steps:
    - {on: send, where: {method: elicitation/create}, remove: params/_meta/io.modelcontextprotocol~1related-task}

- name: task-progress-unrelated
  about: Does not say which task its progress is for.
  trips: [tasks.related-task-on-notifications]
  revisions: 2025-11-25
  with: [with-tasks]
  steps:
    - {on: send, where: {method: notifications/progress}, remove: params/_meta/io.modelcontextprotocol~1related-task}

- name: task-error-result-unrelated
  about: Leaves the related task out of results with isError.
  trips: [tasks.related-task-on-result]
  revisions: 2025-11-25
  with: [with-tasks]
  steps:
    - {on: send, where: {result: {isError: true}}, remove: result/_meta/io.modelcontextprotocol~1related-task}

- name: related-task-on-cancel
  about: Names the related task in the result of tasks/cancel.
  trips: [tasks.no-related-task-on-task-results]
  revisions: 2025-11-25
  with: [with-tasks]
  steps:
    - on: send
      when: {request: {method: tasks/cancel}}
      set: {result/_meta/io.modelcontextprotocol~1related-task/taskId: "${message.result.taskId}"}

- name: related-task-on-status
  about: Names the related task in its status notifications.
  trips: [tasks.no-related-task-on-status]
  revisions: 2025-11-25
  with: [with-tasks]
  steps:
    - on: send
      where: {method: notifications/tasks/status}
      set: {params/_meta/io.modelcontextprotocol~1related-task/taskId: "${message.params.taskId}"}

- name: meta-names-task-to-get
  about: Takes the task for tasks/get from _meta, if one is named there.
  trips: [tasks.param-overrides-meta]
  revisions: 2025-11-25
  with: [with-tasks]
  steps:
    - on: receive
      where: {method: tasks/get}
      copy: {params/taskId: params/_meta/io.modelcontextprotocol~1related-task/taskId}

- name: meta-names-task-to-fetch
  about: Takes the task for tasks/result from _meta, if one is named there.
  trips: [tasks.param-overrides-meta]
  revisions: 2025-11-25
  with: [with-tasks]
  steps:
    - on: receive
      where: {method: tasks/result}
      copy: {params/taskId: params/_meta/io.modelcontextprotocol~1related-task/taskId}

- name: meta-names-task-to-cancel
  about: Takes the task for tasks/cancel from _meta, if one is named there.
  trips: [tasks.param-overrides-meta]
  revisions: 2025-11-25
  with: [with-tasks]
  steps:
    - on: receive
      where: {method: tasks/cancel}
      copy: {params/taskId: params/_meta/io.modelcontextprotocol~1related-task/taskId}

- name: task-progress-new-token
  about: Reports the progress of a task under the id of the task.
  trips: [progress.task-keeps-token]
  revisions: 2025-11-25
  with: [with-tasks]
  steps:
    - on: send
      where: {method: notifications/progress}
      copy: {params/progressToken: params/_meta/io.modelcontextprotocol~1related-task/taskId}

- name: task-progress-after-the-end
  about: Reports progress once more after a task has completed.
  trips: [progress.task-stops-at-terminal]
  revisions: 2025-11-25
  with: [with-tasks]
  steps:
    - on: send
      where: {method: notifications/tasks/status, params: {status: completed}}
      after: [message: {method: notifications/progress, params: {progressToken: "${request.params._meta.progressToken}", progress: 3, _meta: {io.modelcontextprotocol/related-task: {taskId: "${message.params.taskId}"}}}}]
