- name: tasks-extension-unadvertised
  about: Creates tasks without advertising the extension.
  trips: [tasks-ext.advertised]
  revisions: 2026-07-28..
  with: [with-tasks]
  steps:
    - {on: send, when: {request: {method: server/discover}}, remove: result/capabilities/extensions}

- name: old-tasks-capability-kept
  about: Advertises the tasks capability of 2025-11-25 beside the extension.
  trips: [tasks-ext.legacy-capability-not-advertised]
  revisions: 2026-07-28..
  with: [with-tasks]
  steps:
    - {on: send, when: {request: {method: server/discover}}, at: result/capabilities, set: {tasks: {}}}

- name: task-only-tool-invalid-params
  about: Refuses a task-only tool with -32602 when the extension is not declared.
  trips: [tasks-ext.task-required-error]
  revisions: 2026-07-28..
  with: [with-tasks]
  steps:
    - on: receive
      where: {params: {name: test_task_only, _meta: {io.modelcontextprotocol/clientCapabilities: {extensions: {$absent: true}}}}}
      answer: {error: {code: -32602, message: Needs tasks}}

- name: missing-extension-unnamed
  about: Names the tasks capability, not the extension, when it refuses a task method.
  trips: [tasks-ext.error-names-extension]
  revisions: 2026-07-28..
  with: [with-tasks]
  steps:
    - on: send
      when: {request: {method: tasks/update}}
      where: {error: {code: -32021}}
      set: {error/data/requiredCapabilities: {tasks: {}}}

- name: task-for-a-read
  about: Answers resources/read with a task.
  trips: [tasks-ext.only-for-tool-calls]
  revisions: 2026-07-28..
  with: [with-tasks]
  steps:
    - on: receive
      where: {method: resources/read, params: {_meta: {io.modelcontextprotocol/clientCapabilities: {extensions: {}}}}}
      answer: {result: {resultType: task, taskId: r8Kq2mZx7LpW4vNc9TbY, status: working, createdAt: "2026-07-28T10:00:00Z", lastUpdatedAt: "2026-07-28T10:00:00Z", ttlMs: null}}

- name: task-handle-nested
  about: Nests the handle under task, as 2025-11-25 did.
  trips: [tasks-ext.create-result-type]
  revisions: 2026-07-28..
  with: [with-tasks]
  steps:
    - on: send
      where: {result: {resultType: task}}
      copy: {result/task/taskId: result/taskId, result/task/status: result/status}
      remove: [result/taskId, result/status]

- name: task-handle-complete
  about: Gives a handle the resultType complete.
  trips: [tasks-ext.create-result-type]
  also: [schema.messages-match]
  revisions: 2026-07-28..
  with: [with-tasks]
  steps:
    - {on: send, where: {result: {resultType: task}}, set: {result/resultType: complete}}

- name: task-with-old-ttl
  about: Writes ttl for ttlMs in its handles.
  trips: [tasks-ext.task-shape]
  revisions: 2026-07-28..
  with: [with-tasks]
  steps:
    - {on: send, where: {result: {resultType: task}}, copy: {result/ttl: result/ttlMs}, remove: result/ttlMs}

- name: task-fractional-interval
  about: Suggests a fraction of a millisecond in tasks/get.
  trips: [tasks-ext.task-shape]
  revisions: 2026-07-28..
  with: [with-tasks]
  steps:
    - {on: send, when: {request: {method: tasks/get}}, at: result, set: {pollIntervalMs: 12.5}}

- name: task-http-date
  about: Writes createdAt as an HTTP date.
  trips: [tasks-ext.timestamps]
  revisions: 2026-07-28..
  with: [with-tasks]
  steps:
    - {on: send, where: {result: {resultType: task}}, set: {result/createdAt: "Tue, 28 Jul 2026 10:00:00 GMT"}}

- name: extension-task-ids-from-a-counter
  about: Numbers its tasks.
  trips: [tasks-ext.id-unguessable]
  revisions: 2026-07-28..
  with: [with-tasks]
  steps:
    - on: send
      at: result
      where: {taskId: {$type: string}}
      when: {request: {method: tools/call}}
      add: {/shared/count: 1}
      set: {"/shared/real/task-${shared.count}": "${it.taskId}", "/shared/shown/${it.taskId}": "task-${shared.count}"}
    - {on: receive, copy: {params/taskId: "/shared/real/${message.params.taskId}"}}
    - on: receive
      where: {params: {taskId: {$type: string}}}
      copy: {/http/headers/mcp-name: "/shared/real/${http.headers.mcp-name}"}
    - {on: send, at: result, copy: {taskId: "/shared/shown/${it.taskId}"}}

- name: old-task-parameter-refused
  about: Refuses a call that has the task parameter of 2025-11-25.
  trips: [tasks-ext.legacy-task-param-ignored]
  revisions: 2026-07-28..
  with: [with-tasks]
  steps:
    - on: receive
      where: {method: tools/call, params: {task: {}}}
      answer: {error: {code: -32602, message: Unknown parameter}}

- name: task-before-round-trip
  about: Becomes a task before it has asked its question.
  trips: [tasks-ext.round-trips-before-task]
  revisions: 2026-07-28..
  with: [with-tasks]
  steps:
    - on: receive
      where: {params: {name: test_tool_with_task}}
      set: {params/inputResponses/user_name: {action: accept, content: {name: nobody}}}

- name: task-methods-for-anyone
  about: Cancels a live task for a request that does not declare the extension.
  trips: [tasks-ext.methods-need-capability]
  revisions: 2026-07-28..
  with: [with-tasks]
  steps:
    - on: receive
      where: {method: tasks/cancel}
      set: {params/_meta/io.modelcontextprotocol~1clientCapabilities/extensions: {io.modelcontextprotocol/tasks: {}}}

- name: task-listen-for-anyone
  about: Acknowledges a subscription to tasks that does not declare the extension.
  trips: [tasks-ext.listen-needs-capability]
  revisions: 2026-07-28..
  with: [with-tasks]
  steps:
    - on: receive
      where: {method: subscriptions/listen}
      set: {params/_meta/io.modelcontextprotocol~1clientCapabilities/extensions: {io.modelcontextprotocol/tasks: {}}}

- name: task-name-header-unchecked
  about: Does not compare Mcp-Name with the taskId.
  trips: [tasks-ext.name-header-checked]
  revisions: 2026-07-28..
  with: [with-tasks]
  transports: [http]
  steps:
    - {on: receive, set: {/http/headers/mcp-name: "${message.params.taskId}"}}

- name: task-result-method-kept
  about: Still knows tasks/result.
  trips: [tasks-ext.result-method-removed]
  revisions: 2026-07-28..
  with: [with-tasks]
  steps:
    - {on: receive, where: {method: tasks/result}, answer: {error: {code: -32602, message: There is no such task}}}

- name: unknown-task-get-internal-error
  about: Answers tasks/get for an unknown id with -32603.
  trips: [tasks-ext.get-unknown-id]
  revisions: 2026-07-28..
  with: [with-tasks]
  steps:
    - on: send
      when: {request: {method: tasks/get}}
      where: {error: {code: -32602}}
      answer: {error: {code: -32603, message: No such key}}

- name: unknown-task-update-acknowledged
  about: Acknowledges tasks/update for an unknown id.
  trips: [tasks-ext.update-unknown-id]
  revisions: 2026-07-28..
  with: [with-tasks]
  steps:
    - on: receive
      where: {method: tasks/update, params: {taskId: {$regex: ^assay0x}, _meta: {io.modelcontextprotocol/clientCapabilities: {extensions: {}}}}}
      answer: {result: {}}

- name: unknown-task-cancel-acknowledged
  about: Acknowledges tasks/cancel for an unknown id.
  trips: [tasks-ext.cancel-unknown-id]
  revisions: 2026-07-28..
  with: [with-tasks]
  steps:
    - on: receive
      where: {method: tasks/cancel, params: {taskId: {$regex: ^assay0x}, _meta: {io.modelcontextprotocol/clientCapabilities: {extensions: {}}}}}
      answer: {result: {}}

- name: tasks-extension-in-a-handshake
  about: Creates tasks for a client that declares the extension in 2025-11-25.
  trips: [tasks-ext.inert-in-2025-11-25]
  revisions: 2025-11-25
  with: [with-tasks]
  steps:
    - on: receive
      where: {method: initialize, params: {capabilities: {extensions: {io.modelcontextprotocol/tasks: {}}}}}
      set: {/shared/declared: true}
    - on: receive
      when: {shared: {declared: true}}
      where: {params: {name: test_task, task: {$absent: true}}}
      answer: {result: {resultType: task, taskId: r8Kq2mZx7LpW4vNc9TbY, status: working, createdAt: "2026-07-28T10:00:00Z", lastUpdatedAt: "2026-07-28T10:00:00Z", ttlMs: null}}
