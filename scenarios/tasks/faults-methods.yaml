- name: task-result-refused-early
  about: Answers tasks/result for a slow task with an error, and does not wait.
  trips: [tasks.result-blocks]
  revisions: 2025-11-25
  with: [with-tasks]
  steps:
    - on: send
      when: {request: {params: {arguments: {ms: 30000}}}}
      set: {"/shared/slow/${message.result.task.taskId}": true}
    - on: receive
      where: {method: tasks/result, $where: {"shared/slow/${message.params.taskId}": true}}
      answer: {error: {code: -32603, message: Not finished yet}}

- name: task-result-summarised
  about: Gives a note in place of the tool's output.
  trips: [tasks.result-is-original]
  revisions: 2025-11-25
  with: [with-tasks]
  steps:
    - {on: send, when: {request: {method: tasks/result}}, at: result/content/0, set: {text: The task has ended.}}

- name: task-result-wrapped
  about: Wraps the tool's result in another object.
  trips: [tasks.result-is-original]
  revisions: 2025-11-25
  with: [with-tasks]
  steps:
    - on: send
      when: {request: {method: tasks/result}}
      copy: {result/result/content: result/content}
      remove: result/content

- name: task-tool-error-as-rpc-error
  about: Answers tasks/result with an error where the result has isError.
  trips: [tasks.result-is-original]
  revisions: 2025-11-25
  with: [with-tasks]
  steps:
    - on: send
      when: {request: {method: tasks/result}}
      where: {result: {isError: true}}
      answer: {error: {code: -32603, message: The task failed}}

- name: task-rpc-error-as-result
  about: Turns the error of a task into a result with isError.
  trips: [tasks.result-replays-error]
  revisions: 2025-11-25
  with: [with-tasks]
  steps:
    - on: send
      where: {error: {message: The job broke down}}
      answer: {result: {content: [], isError: true, _meta: {io.modelcontextprotocol/related-task: {taskId: "${request.params.taskId}"}}}}

- name: task-error-without-data
  about: Loses the data of the error in which a task ended.
  trips: [tasks.result-replays-error]
  revisions: 2025-11-25
  with: [with-tasks]
  steps:
    - {on: send, where: {error: {message: The job broke down}}, remove: error/data}

- name: broken-task-completed
  about: Shows a task that ended in an error as completed.
  trips: [tasks.rpc-error-means-failed]
  revisions: 2025-11-25
  with: [with-tasks]
  steps:
    - {on: send, at: result, where: {statusMessage: The job broke down}, set: {status: completed}}
    - {on: send, at: result/tasks/*, where: {statusMessage: The job broke down}, set: {status: completed}}
    - {on: send, at: params, where: {statusMessage: The job broke down}, set: {status: completed}}

- name: tool-error-task-completed
  about: Shows a task whose result has isError as completed.
  trips: [tasks.tool-error-means-failed]
  revisions: 2025-11-25
  with: [with-tasks]
  steps:
    - {on: send, at: result, where: {statusMessage: The tool reported an error}, set: {status: completed}}
    - {on: send, at: result/tasks/*, where: {statusMessage: The tool reported an error}, set: {status: completed}}
    - {on: send, at: params, where: {statusMessage: The tool reported an error}, set: {status: completed}}

- name: task-fails-silently
  about: Gives no statusMessage for a task whose result has isError.
  trips: [tasks.failed-has-message]
  revisions: 2025-11-25
  with: [with-tasks]
  steps:
    - {on: send, at: result, where: {statusMessage: The tool reported an error}, remove: statusMessage}

- name: task-polls-streamed
  about: Answers tasks/get with an event stream.
  trips: [tasks.get-without-sse]
  revisions: 2025-11-25
  with: [with-tasks]
  transports: [http]
  server: {answers: stream}

- name: task-list-missing
  about: Declares tasks.list, and does not know the method.
  trips: [tasks.list-answered]
  revisions: 2025-11-25
  with: [with-tasks]
  steps:
    - {on: receive, where: {method: tasks/list}, answer: {error: {code: -32601, message: Method not found}}}

- name: task-list-first-page-only
  about: Gives no cursor although more tasks remain.
  trips: [tasks.list-complete]
  revisions: 2025-11-25
  with: [with-tasks]
  steps:
    - {on: send, when: {request: {method: tasks/list}}, remove: result/nextCursor}

- name: task-list-any-cursor
  about: Takes an unknown cursor for the start of the list of tasks.
  trips: [tasks.list-bad-cursor]
  revisions: 2025-11-25
  with: [with-tasks]
  steps:
    - {on: receive, where: {method: tasks/list, params: {cursor: {$regex: ^never}}}, remove: params/cursor}

- name: task-list-shared
  about: Lists another session's tasks.
  trips: [tasks.no-list-without-identity]
  revisions: 2025-11-25
  with: [with-tasks]
  transports: [sse, http]
  steps:
    - {on: send, at: result/task, set: {"/shared/made/${it.taskId}": "${it}"}}
    - on: send
      when: {request: {method: tasks/list}}
      where: {result: {tasks: []}}
      set: {result/tasks: "${shared.made.*}"}

- name: unknown-task-internal-error
  about: Answers tasks/get for an unknown id with -32603.
  trips: [tasks.get-unknown-id]
  revisions: 2025-11-25
  with: [with-tasks]
  steps:
    - on: receive
      where: {method: tasks/get, params: {taskId: {$regex: ^assay0x}}}
      answer: {error: {code: -32603, message: No such key}}

- name: unknown-task-result-empty
  about: Answers tasks/result for an unknown id with an empty result.
  trips: [tasks.result-unknown-id]
  revisions: 2025-11-25
  with: [with-tasks]
  steps:
    - on: receive
      where: {method: tasks/result, params: {taskId: {$regex: ^assay0x}}}
      answer: {result: {content: []}}

- name: unknown-task-cancel-invalid-request
  about: Answers tasks/cancel for an unknown id with -32600.
  trips: [tasks.cancel-unknown-id]
  revisions: 2025-11-25
  with: [with-tasks]
  steps:
    - on: receive
      where: {method: tasks/cancel, params: {taskId: {$regex: ^assay0x}}}
      answer: {error: {code: -32600, message: No such task}}

- name: ended-task-cancel-wrong-code
  about: Refuses to cancel a task that has ended, with -32600.
  trips: [tasks.cancel-terminal-rejected]
  revisions: 2025-11-25
  with: [with-tasks]
  steps:
    - {on: send, where: {error: {message: The task has already ended}}, set: {error/code: -32600}}

- name: task-cancel-pending
  about: Answers tasks/cancel with a task that is still working.
  trips: [tasks.cancel-sets-status]
  revisions: 2025-11-25
  with: [with-tasks]
  steps:
    - {on: send, when: {request: {method: tasks/cancel}}, at: result, set: {status: working}}

- name: task-cancel-not-stored
  about: Answers tasks/cancel with cancelled, and then shows the task as working.
  trips: [tasks.cancel-sets-status]
  revisions: 2025-11-25
  with: [with-tasks]
  steps:
    - on: send
      when: {request: {method: tasks/get}}
      where: {result: {status: cancelled}}
      set: {result/status: working}

- name: task-cancel-always-refused
  about: Declares tasks.cancel, and refuses it for every task with -32602.
  trips: [tasks.cancel-sets-status]
  revisions: 2025-11-25
  with: [with-tasks]
  steps:
    - {on: receive, where: {method: tasks/cancel}, answer: {error: {code: -32602, message: Cannot cancel}}}
