# For both designs. In 2025-11-25 a player has to be listed with taskSupport. Fixtures whose names do not begin with
# test_ are cast only on a server that lists no real tool.
- name: task-quick
  about: a tool that runs as a task and completes within a second or two, perhaps with a known `text`
  fixtures:
    - {tool: test_task, arguments: {text: assay-task-output}, text: assay-task-output}
    - {tool: slow_compute, arguments: {seconds: 1, label: quick}}

- name: task-slow
  about: a tool that runs as a task, and works for ten seconds or more unless it is cancelled
  fixtures:
    - {tool: test_task, arguments: {ms: 30000}}
    - {tool: slow_compute, arguments: {seconds: 30, label: slow}}

- name: task-only
  about: a quick tool that runs only as a task
  fixtures: [tool: test_task_only, tool: failing_job]

- name: never-a-task
  about: a quick tool that never runs as a task
  fixtures: [tool: test_simple_text]

- name: task-tool-error
  about: a tool that runs as a task and soon gives a result with isError
  fixtures: [tool: test_task_tool_error, tool: failing_job]

- name: task-rpc-error
  about: a tool that runs as a task and soon ends in a JSON-RPC error, perhaps with a known `code` and `data`
  fixtures:
    - {tool: test_task_rpc_error, code: -32603, data: {reason: on purpose}}
    - {tool: protocol_error_job}

- name: task-asks
  about: a tool that runs as a task, asks the client one thing, and completes when that is accepted
  fixtures:
    - {tool: test_task_input}
    - {tool: confirm_delete, arguments: {filename: "${absent}"}}

- name: task-asks-two
  about: a tool that runs as a task and asks the client two things at once
  fixtures: [tool: test_task_two_inputs, tool: multi_input]

- name: task-asks-in-turn
  about: a tool that runs as a task and asks the client one thing, and then another
  fixtures: [tool: test_task_two_rounds]

- name: asks-before-task
  about: a tool that asks for input before it becomes a task
  fixtures: [tool: test_tool_with_task]

- name: awaits-client-task
  about: a tool that samples or elicits as a task where the client can, and waits for the answer
  fixtures: [tool: test_client_task]

- name: abandons-client-task
  about: a tool that samples or elicits as a task, and soon cancels that
  fixtures:
    - {tool: test_client_task, arguments: {ms: 10}}

- name: lists-client-tasks
  about: a tool that reads all pages of the client's tasks/list
  fixtures: [tool: test_list_client_tasks]
