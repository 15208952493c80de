# The run starts each task as the first user.

- id: auth/task-of-another-user
  needs_issuer: true
  revisions: 2025-11-25
  steps:
    - {start_task: {role: task-slow}, given: &working {task: {status: working}}, as: made}
    - &poll {poll_task: {of: made, once: true}, given: *working}
    - &second {connect: {token: "${issuer.second}"}, as: second}
    - call: {method: tasks/get, params: &it {taskId: "${made.task.taskId}"}}
      on: second
      expect: &withheld
        rule: tasks.bound-to-caller
        result: {$absent: true}
        says: any refusal, since the task is another user's
    - {call: {method: tasks/cancel, params: *it}, on: second, expect: *withheld}
    - {call: {method: tasks/result, params: *it}, on: second, wait: brief, expect: *withheld}
    - poll_task: {of: made, once: true}
      expect: &unharmed
        rule: tasks.bound-to-caller
        when: {task: {$type: object}}
        task: {status: {$not: cancelled}}
        says: the task to go on, since only another user has cancelled it

- id: auth/tasks-listed-to-another-user
  needs_issuer: true
  needs: tasks.requests.tools.call
  revisions: 2025-11-25
  steps:
    - {start_task: {role: task-slow}, given: *working, as: made}
    - *poll
    - *second
    - walk: tasks
      on: second
      expect:
        rule: tasks.list-only-own
        when: {$any: [end: end, keys: &has-it {$contains: "${made.task.taskId}"}]}
        keys: {$not: *has-it}
        says: no task of the first user, such as ${made.task.taskId}

# Under the extension a server may share a task with whoever has its id, so it takes one that is declared private.
- id: auth/private-task
  needs_issuer: true
  revisions: 2026-07-28..
  steps:
    - {start_task: {role: private-task}, given: *working, as: made}
    - *poll
    - on_task: {method: tasks/get, params: *it}
      anonymous: true
      flawed: true
      expect: {<<: *withheld, rule: tasks-ext.access-checked, says: "any refusal, since there is no token"}
    - *second
    - {on_task: {method: tasks/get, params: *it}, on: second, expect: {<<: *withheld, rule: tasks-ext.access-checked}}
    - {on_task: {method: tasks/cancel, params: *it}, on: second}
    - {poll_task: {of: made, once: true}, expect: {<<: *unharmed, rule: tasks-ext.access-checked}}
