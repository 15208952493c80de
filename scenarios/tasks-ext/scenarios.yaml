- id: tasks-ext/unknown-id
  steps:
    - on_task: {method: tasks/get, params: &unknown {taskId: "${unique}"}}
      expect: {rule: tasks-ext.get-unknown-id, error: &invalid {code: -32602}, says: error -32602}
    - on_task: {method: tasks/update, params: {taskId: "${unique}", inputResponses: {}}}
      expect: {rule: tasks-ext.update-unknown-id, error: *invalid, says: error -32602}
    - on_task: {method: tasks/cancel, params: *unknown}
      expect: {rule: tasks-ext.cancel-unknown-id, error: *invalid, says: error -32602}
    - on_task: {method: tasks/result, params: *unknown}
      expect: {rule: tasks-ext.result-method-removed, error: {code: -32601}, says: error -32601}

# With a made-up id the request has two flaws, and the server may name either.
- id: tasks-ext/undeclared-with-unknown-id
  each: &methods
    - {method: tasks/get, params: {}}
    - {method: tasks/update, params: {inputResponses: {}}}
    - {method: tasks/cancel, params: {}}
  steps:
    - on_task: &about-nothing {method: "${item.method}", params: "${item.params}", patch: {params: *unknown}}
      flawed: false
      given: {error: *invalid}
    - call: *about-nothing
      expect:
        - &needs-extension
          rule: tasks-ext.methods-need-capability
          when: {$not: {error: *invalid}}
          otherwise: &either-flaw a made-up task id got error -32602, which is right too
          error: &missing {code: -32021}
          says: error -32021, since the request does not declare the tasks extension
        - &names-extension
          rule: tasks-ext.error-names-extension
          when: {error: *missing}
          error: {data: {requiredCapabilities: {extensions: {io.modelcontextprotocol/tasks: {$type: object}}}}}
          says: io.modelcontextprotocol/tasks in data.requiredCapabilities.extensions

- id: tasks-ext/undeclared-with-live-id
  each: *methods
  steps:
    - &quick
      start_task: {role: task-quick}
      given: &made {task: {$type: object}}
      otherwise: &no-task the server chose to answer without a task
      as: made
    - {poll_task: {of: made, once: true}, given: *made}
    - call: {method: "${item.method}", params: "${item.params}", patch: {params: &it {taskId: "${made.task.taskId}"}}}
      as: undeclared
    - {poll_task: {of: made, once: true}, as: after}
    - check: undeclared
      expect:
        - <<: *needs-extension
          when: {outcome: {$in: [result, error]}, $any: [$not: {error: *invalid}, $where: {after: *made}]}
          otherwise: the task did not last
        - *names-extension

- id: tasks-ext/undeclared-listen
  steps:
    - call: {method: subscriptions/listen, params: {notifications: {taskIds: ["${unique}"]}}}
      until: &opened {subscription: {state: {$not: pending}}}
      expect:
        - rule: tasks-ext.listen-needs-capability
          when: {$not: {error: {code: {$in: [-32601, -32602]}}}}
          error: *missing
          says: error -32021, since the request does not declare the tasks extension
        - *names-extension

- id: tasks-ext/name-header-with-unknown-id
  steps:
    - on_task: {method: tasks/get, params: *unknown}
      headers: &other-name {mcp-name: "other-${unique}"}
      expect:
        - &mismatch
          rule: tasks-ext.name-header-checked
          when: {$not: {error: *invalid}}
          otherwise: *either-flaw
          status: 400
          $any: [error: {code: -32020}, outcome: refused]
          says: HTTP 400 with error -32020, since Mcp-Name is not the taskId

- id: tasks-ext/name-header-with-live-id
  steps:
    - *quick
    - {poll_task: {of: made, once: true}, given: *made}
    - on_task: {method: tasks/get, params: *it}
      headers: *other-name
      expect:
        <<: *mismatch
        when: {$not: {error: *invalid}, $any: [outcome: {$not: error}, status: 400, error: {code: -32020}]}
        otherwise: the server may have looked for the task that the header names, or throttled the poll

# The observers judge these replies.
- id: tasks-ext/other-requests
  revisions: 2026-07-28..
  needs: &extension extensions.io.modelcontextprotocol/tasks
  steps:
    - on_task: server/discover
    - on_task: "${list}"
    - on_task: {method: resources/read, params: {uri: "${samples.resources.0}"}}

- id: tasks-ext/prompt
  revisions: 2026-07-28..
  needs: [*extension, prompts]
  steps:
    - on_task: {method: prompts/get, params: "${samples.prompts.0.params}"}

# Neither an earlier request nor the capability of 2025-11-25 declares the extension.
- id: tasks-ext/undeclared-call
  applies: &may-have-tasks {server: {$any: [tasksExtension: true, $where: {roles.task-quick: {$absent: false}}]}}
  otherwise: &no-extension the server does not declare the tasks extension
  steps:
    - *quick
    - call: {role: task-quick, capabilities: {tasks: {list: {}, cancel: {}}}}
      expect:
        rule: tasks-ext.only-for-declaring-request
        $not: {result: {resultType: task}}
        says: a result or an error, since this request does not declare the tasks extension

- id: tasks-ext/task-only-tool
  steps:
    - {<<: *quick, start_task: {role: task-only}}
    - call: {role: task-only}
      expect:
        - rule: tasks-ext.task-required-error
          applies: {outcome: {$not: result}}
          otherwise: the server runs the tool without a task
          error: *missing
          says: error -32021, since the request does not declare the tasks extension
        - *names-extension

- id: tasks-ext/old-task-parameter
  steps:
    - {start_task: {role: never-a-task}, given: &direct {result: {content: {$type: array}, isError: {$not: true}}}}
    - call: {role: never-a-task, params: {task: {ttl: 60000}}}
      expect: {rule: tasks-ext.legacy-task-param-ignored, $all: [*direct], says: "the usual result, since task means nothing here"}

- id: tasks-ext/declared-in-a-handshake
  applies: {server: {$any: [tasksExtension: true, {tasksExtension: null, $where: {roles.task-quick: {$absent: false}}}]}}
  otherwise: *no-extension
  connection: own
  capabilities: {extensions: {io.modelcontextprotocol/tasks: {}}}
  steps:
    - call: {role: task-quick}
      expect:
        rule: tasks-ext.inert-in-2025-11-25
        applies: {outcome: result}
        otherwise: the tool refuses a plain call
        result: {taskId: {$absent: true}, task: {$not: {$type: object}}}
        says: no task, since the extension does not exist in this revision

# By itself, since on a server with one worker it would be `working` for as long as it waits behind our other tasks.
- id: tasks-ext/run-to-completion
  connection: exclusive
  steps:
    - *quick
    - poll_task: {of: made}
      given: *made
      as: ended
      expect:
        - rule: tasks-ext.get-reports-state
          result: {taskId: "${made.task.taskId}", status: {$not: working}}
          says: the task ${made.task.taskId}, which ends within seconds
        - rule: tasks-ext.completed-has-result
          when: {task: {status: completed, result: {content: {$type: array}}}, $where: {roles.task-quick.text: {$type: string}}}
          result: {result: {content: {$mentions: "${roles.task-quick.text}"}}}
          says: the result of the tool, which holds ${roles.task-quick.text}
    - &get {on_task: {method: tasks/get, params: *it}}
    - on_task: {method: tasks/cancel, params: *it}
    - *get

- id: tasks-ext/tool-error
  steps:
    - {<<: *quick, start_task: {role: task-tool-error}}
    - poll_task: {of: made}
      given: &ended {task: {status: {$in: [completed, failed]}}}
      expect:
        rule: tasks-ext.tool-error-means-completed
        # Once its time to live has passed, any task may be marked as failed.
        when: &unexpired {$not: {task: {status: failed, ttlMs: {$type: number, $max: 10000}}}}
        otherwise: the task may have failed because its ttlMs had passed
        result: {status: completed}
        says: the status completed, since a result with isError is still a result

- id: tasks-ext/rpc-error
  steps:
    - {<<: *quick, start_task: {role: task-rpc-error}}
    - poll_task: {of: made}
      expect:
        - rule: tasks-ext.rpc-error-means-failed
          when: {$any: [*ended, error: {code: {$any: [-32603, "${roles.task-rpc-error.code}"]}}]}
          result: {status: failed}
          says: a task with the status failed
        - rule: tasks-ext.rpc-error-means-failed
          when: {<<: *unexpired, task: {status: failed, error: {code: {$type: integer}}}, $where: {roles.task-rpc-error.code: {$absent: false}}}
          result: {error: {code: "${roles.task-rpc-error.code}"}}
          says: error ${roles.task-rpc-error.code}, in which the call ended

# The quick task shows that the server makes tasks, so that the slow call will not block. The slow one may run on
# after its cancellation, so it comes when no other has to wait for it.
- id: tasks-ext/cancel
  connection: exclusive
  steps:
    - *quick
    - &slow {<<: *quick, start_task: {role: task-slow}, until: {outcome: {$not: silent}}}
    - {on_task: {method: tasks/cancel, params: *it}, as: cancelled}
    - {<<: *get, as: after}
    - check: cancelled
      expect:
        rule: tasks-ext.cancel-ack
        when: {$any: [outcome: result, $where: {after.task.status: working}]}
        outcome: result
        says: an empty result, since the task is running

# A second task ends meanwhile, which the subscription must not report.
- id: tasks-ext/notifications
  revisions: 2026-07-28..
  needs: *extension
  steps:
    - {<<: *quick, start_task: {role: task-asks}}
    - {poll_task: {of: made}, given: {task: {status: input_required}}, as: asking}
    - on_task: {method: subscriptions/listen, params: {notifications: {taskIds: ["${made.task.taskId}"]}}}
      until: *opened
      given: {subscription: {state: open}}
      as: listen
    - {<<: *quick, start_task: {role: task-only}, as: other}
    - poll_task: {of: other}
    - answer_task: {of: asking}
    - poll_task: {of: made, while: {task: {status: {$in: [working, input_required]}}}}
    - {await: listen, wait: quiet, until: {notifications: {$contains: {params: {status: completed}}}}}
