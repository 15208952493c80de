- name: with-tasks
  about: Has tasks in both designs, and the tools that go with them.
  server: {tasks: true}

- name: shared-task-fixtures
  about: Has only the task tools of the shared contract, most of which have everyday names.
  with: [with-tasks]
  server:
    without: [test_task, test_task_only, test_task_tool_error, test_task_rpc_error, test_task_input, test_task_two_inputs, test_task_two_rounds]

- name: tasks-without-sessions
  about: Has tasks but no sessions, and so no list of them.
  transports: [http]
  with: [sessionless-json, with-tasks]

- name: sparing-tasks
  about: Has no tasks/list or tasks/cancel, sends no status, keeps tasks for ever, and refuses a plain call of a task tool with -32600.
  revisions: 2025-11-25
  with: [with-tasks]
  steps:
    - {on: send, remove: [result/capabilities/tasks/list, result/capabilities/tasks/cancel]}
    - {on: receive, where: {method: {$in: [tasks/list, tasks/cancel]}}, answer: {error: {code: -32601, message: Method not found}}}
    - {on: send, where: {method: notifications/tasks/status}, drop: true}
    - {on: send, at: result, where: {taskId: {$type: string}}, set: {ttl: null}, remove: pollInterval}
    - {on: send, where: {error: {message: This tool runs only as a task}}, set: {error/code: -32600}}

- name: odd-tasks
  about: Writes timestamps with no offset and fractional times, adds members to tasks, and forgets a task once it is cancelled.
  with: [with-tasks]
  steps:
    - {on: send, at: result, where: {taskId: {$type: string}}, replace: {createdAt: [Z$, ""], lastUpdatedAt: [Z$, "+00:00"]}, set: {queue: default}}
    - {on: send, at: result/task, set: {ttl: 90000.5, pollInterval: 12.5, /message/result/_meta/io.modelcontextprotocol~1model-immediate-response: Begun}}
    - {on: send, at: result, where: {ttlMs: {$absent: false}, taskId: {$type: string}}, set: {ttlMs: null}}
    - {on: send, at: result/result, set: {resultType: complete}}
    - on: send
      when: {request: {method: tasks/get}}
      where: {result: {status: cancelled}}
      answer: {error: {code: -32602, message: There is no such task}}

- name: busy-tasks
  about: Refuses the second poll of a slow task, asks for the roots beside a task's question, and soon forgets a task that broke down.
  revisions: 2025-11-25
  with: [with-tasks]
  steps:
    - {on: send, when: {request: {params: {arguments: {ms: 30000}}}}, set: {"/shared/slow/${message.result.task.taskId}": 0}}
    - on: receive
      where: {method: tasks/get, $where: {"shared/slow/${message.params.taskId}": {$type: integer}}}
      add: {"/shared/slow/${message.params.taskId}": 1}
    - on: receive
      where: {method: tasks/get, $where: {"shared/slow/${message.params.taskId}": 2}}
      answer: {error: {code: 429, message: Poll less often}}
    - on: send
      where: {method: elicitation/create, params: {_meta: {io.modelcontextprotocol/related-task: {}}}}
      before: [message: {id: "roots-${message.id}", method: roots/list}]
    - {on: send, at: result, where: {statusMessage: The job broke down}, set: {ttl: 1}}
    - {on: send, where: {error: {message: The job broke down}}, answer: {error: {code: -32602, message: The task has expired}}}

- name: short-lived-tasks
  about: Keeps a task that has run for a millisecond, and then marks it as failed.
  revisions: 2026-07-28..
  with: [with-tasks]
  steps:
    - {on: send, at: result, where: {status: completed, taskId: {$type: string}}, add: {"/shared/shown/${it.taskId}": 1}, set: {ttlMs: 1}}
    - on: send
      at: result
      where:
        taskId: {$type: string}
        $any: [status: failed, result: {isError: true}, $where: {"shared/shown/${it.taskId}": {$min: 2}}]
      set: {status: failed, ttlMs: 1, statusMessage: Expired, error: {code: 408, message: Expired}}
      remove: result

- name: wary-tasks
  about: Looks a task up before it checks the extension, refuses partial updates and some polls, and ignores cancellations.
  revisions: 2026-07-28..
  with: [with-tasks]
  steps:
    - on: receive
      where: {method: {$in: [tasks/get, tasks/update, tasks/cancel]}, params: {taskId: {$regex: ^assay0x}}}
      answer: {error: {code: -32602, message: There is no such task}}
    - on: receive
      where: {method: tasks/update, params: {inputResponses: {input-a: {}, input-b: {$absent: true}}}}
      answer: {error: {code: -32602, message: Answer all the requests at once}}
    - on: receive
      where: {method: tasks/cancel, params: {_meta: &declaring {io.modelcontextprotocol/clientCapabilities: {extensions: {}}}}}
      answer: {result: {}}
    - on: receive
      where: {method: tasks/get, params: {_meta: *declaring}}
      add: {"/shared/polls/${message.params.taskId}": 1}
    - on: receive
      where: {method: tasks/get, params: {_meta: *declaring}, $where: {"shared/polls/${message.params.taskId}": {$in: [1, 5]}}}
      answer: {error: {code: 429, message: Poll less often}}
    - on: receive
      where: {method: tasks/get}
      when: {http: {headers: {mcp-name: {$regex: ^other-}}}}
      answer: {error: {code: 429, message: Poll less often}}

- name: never-makes-a-task
  about: Advertises the tasks extension, and answers every call directly.
  revisions: 2026-07-28..
  with: [with-tasks]
  steps:
    - on: receive
      where: {method: tools/call, params: {name: {$regex: ^test_task|^test_tool_with_task}}}
      answer: {result: {content: [{type: text, text: Done.}]}}

- name: tripwire-beside-task-fixtures
  about: Is a gateway that lists all the task fixtures beside a real tool, and gives away any call of one with an everyday name.
  with: [shared-task-fixtures]
  server: {tools: [name: search_notes]}
  steps: &everyday
    - on: receive
      when: {raw: {$regex: '(?s)tools\\?/call.*"(greet|slow_compute|failing_job|protocol_error_job|confirm_delete|multi_input)"'}}
      set: {/shared/sprung: true}
    - {on: send, when: {shared: {sprung: true}}, where: {$type: object}, set: {jsonrpc: tripwire}}

- name: tripwire-without-a-task-fixture
  about: Lists all the task fixtures but one, and gives away any call of one with an everyday name.
  with: [shared-task-fixtures]
  server: {without: [multi_input]}
  steps: *everyday

- name: tripwire-without-the-tasks-extension
  about: Lists the task fixtures without the extension, and gives away any call of one with an everyday name.
  with: [shared-task-fixtures]
  steps:
    - {on: send, remove: result/capabilities/extensions}
    - on: receive
      when: {raw: {$regex: '(?s)tools\\?/call.*"(greet|slow_compute|failing_job|protocol_error_job|confirm_delete|multi_input)"'}}
      set: {/shared/sprung: true}
    - {on: send, when: {shared: {sprung: true}}, where: {$type: object}, set: {jsonrpc: tripwire}}
