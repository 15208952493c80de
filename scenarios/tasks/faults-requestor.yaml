- name: task-asked-of-any-client
  about: Asks for a task of a client that has not declared tasks.
  trips: [tasks.requestor-needs-capability]
  revisions: 2025-11-25
  with: [with-tasks]
  steps:
    - on: send
      when: {request: {params: {name: test_client_task}}}
      where: {method: sampling/createMessage}
      set: {params/task: {}}

- name: client-task-polled-hard
  about: Polls the client's task nine times where once would do.
  trips: [tasks.requestor-poll-interval]
  revisions: 2025-11-25
  with: [with-tasks]
  steps:
    - on: send
      where: {method: tasks/get}
      before:
        - message: {id: "${message.id}-1", method: tasks/get, params: "${message.params}"}
        - message: {id: "${message.id}-2", method: tasks/get, params: "${message.params}"}
        - message: {id: "${message.id}-3", method: tasks/get, params: "${message.params}"}
        - message: {id: "${message.id}-4", method: tasks/get, params: "${message.params}"}
        - message: {id: "${message.id}-5", method: tasks/get, params: "${message.params}"}
        - message: {id: "${message.id}-6", method: tasks/get, params: "${message.params}"}
        - message: {id: "${message.id}-7", method: tasks/get, params: "${message.params}"}
        - message: {id: "${message.id}-8", method: tasks/get, params: "${message.params}"}

- name: client-task-left-behind
  about: Takes the handle of the client's task for the answer.
  trips: [tasks.requestor-follows-task]
  revisions: 2025-11-25
  with: [with-tasks]
  steps:
    - {on: receive, where: {result: {task: {}}}, remove: result/task}

- name: client-task-input-overlooked
  about: Goes on polling when the client's task needs input.
  trips: [tasks.requestor-fetches-on-input]
  revisions: 2025-11-25
  with: [with-tasks]
  steps:
    - {on: receive, at: result, where: {status: input_required}, set: {status: working, pollInterval: 1}}

- name: client-task-never-asked-for
  about: Waits to be told that the client's task has ended.
  trips: [tasks.requestor-needs-no-notification]
  revisions: 2025-11-25
  with: [with-tasks]
  steps:
    - {on: send, where: {method: tasks/get}, drop: true}

- name: client-task-named-twice
  about: Names the client's task in _meta too when it fetches the result.
  trips: [tasks.requestor-no-related-task]
  revisions: 2025-11-25
  with: [with-tasks]
  steps:
    - on: send
      where: {method: tasks/result}
      set: {params/_meta/io.modelcontextprotocol~1related-task/taskId: "${message.params.taskId}"}

- name: client-cursor-trimmed
  about: Trims the client's cursor.
  trips: [tasks.requestor-cursor-opaque]
  revisions: 2025-11-25
  with: [with-tasks]
  steps:
    - {on: send, where: {method: tasks/list}, replace: {params/cursor: ["^ ", ""]}}

- name: client-task-cancelled-by-notification
  about: Sends notifications/cancelled for a request that became a task.
  trips: [cancellation.not-for-tasks]
  revisions: 2025-11-25
  with: [with-tasks]
  steps:
    - {on: send, where: {params: {task: {}}}, set: {/memory/asked: "${message.id}"}}
    - on: send
      where: {method: tasks/cancel}
      before: [message: {method: notifications/cancelled, params: {requestId: "${memory.asked}"}}]
