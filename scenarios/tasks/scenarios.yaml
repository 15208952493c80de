- id: tasks/get-unknown
  steps:
    - call: {method: tasks/get, params: &unknown {taskId: "${unique}"}}
      expect: {rule: tasks.get-unknown-id, error: &invalid {code: -32602}, says: error -32602}

- id: tasks/result-unknown
  steps:
    - call: {method: tasks/result, params: *unknown}
      until: &answered {outcome: {$not: silent}}
      expect: {rule: tasks.result-unknown-id, outcome: error, error: *invalid, says: error -32602}

- id: tasks/cancel-unknown
  steps:
    - call: {method: tasks/cancel, params: *unknown}
      expect: {rule: tasks.cancel-unknown-id, error: *invalid, says: error -32602}

- id: tasks/list
  steps:
    - call: tasks/list
      as: listed
      expect: {rule: tasks.list-answered, result: &page {tasks: {$type: array}}, says: a result with a tasks array}
    - {check: listed, given: {result: *page}}
    - call: {method: tasks/list, params: {cursor: "never-issued-${unique}"}}
      expect: {rule: tasks.list-bad-cursor, error: *invalid, says: error -32602}

- id: tasks/other-request-type
  applies: {list: {$regex: /list$}}
  otherwise: the server has no list to ask for
  steps:
    - {call: "${list}", given: {outcome: result}}
    - call: {method: "${list}", params: &as-task {task: {ttl: 60000}}}
      expect:
        rule: tasks.undeclared-type-ignores-task
        result: {task: {$not: {$type: object}}}
        says: the usual result, since ${list} is not declared for tasks

- id: tasks/tool-calls-undeclared
  applies: {server.capabilities: {$not: {tasks: {requests: {tools: {call: {$type: object}}}}}}}
  otherwise: the server runs tool calls as tasks
  steps:
    - {call: {role: task-quick}, given: {result: {isError: {$not: true}}}}
    - call: {role: task-quick, params: *as-task}
      expect:
        rule: tasks.undeclared-type-ignores-task
        result: {content: {$type: array}, isError: {$not: true}}
        says: the usual result, since tools/call is not declared for tasks

- id: tasks/forbidden-tool
  steps:
    - check: roles.never-a-task.definition
      given: {$not: {execution: {taskSupport: {$in: [optional, required]}}}}
      otherwise: the tool in the role never-a-task is listed with taskSupport
    - {call: {role: never-a-task}, given: {result: {isError: {$not: true}}}}
    - call: {role: never-a-task, params: *as-task}
      flawed: true
      expect: {rule: tasks.forbidden-tool-rejected, error: {code: -32601}, says: error -32601}

- id: tasks/required-tool
  steps:
    - start_task: {role: task-only}
      given: &made {task: {$type: object}}
    - check: roles.task-only.definition
      given: {execution: {taskSupport: required}}
      otherwise: the tool in the role task-only is not listed with taskSupport required
    - call: {role: task-only}
      flawed: true
      expect: {rule: tasks.required-tool-rejected, error: {code: {$in: [-32601, -32600]}}, says: error -32601}

- id: tasks/run-to-completion
  needs: &calls tasks.requests.tools.call
  steps:
    - start_task: {role: task-quick, params: &reporting {_meta: {progressToken: "${unique}"}}}
      as: made
      expect:
        rule: tasks.create-result
        when: {outcome: result}
        result: {task: {$type: object}}
        says: a task under `task`, and not the tool's output
    - {check: made, given: &nested {result: {task: {taskId: {$type: string}}}}}
    - {poll_task: {of: made}, given: &completed {task: {status: completed}}, otherwise: the task did not complete}
    - &fetch
      call: {method: tasks/result, params: &it {taskId: "${made.task.taskId}"}}
      as: fetched
    - check: fetched
      expect:
        - rule: tasks.result-is-original
          when: &kept {$not: {error: *invalid}}
          result: {isError: {$not: true}}
          says: the result of the tool
        - rule: tasks.result-is-original
          when: {result: {content: {$type: array}}, $where: {roles.task-quick.text: {$type: string}}}
          result: {content: {$mentions: "${roles.task-quick.text}"}}
          says: the result of the tool, which holds ${roles.task-quick.text}
    - &get {call: {method: tasks/get, params: *it}}

- id: tasks/tool-error
  needs: *calls
  steps:
    - {start_task: {role: task-tool-error}, given: *nested, as: made}
    - {poll_task: {of: made}, given: &ended {task: {status: {$in: [completed, failed]}}}, as: ended}
    - <<: *fetch
      expect: {rule: tasks.result-is-original, when: *kept, result: {isError: true}, says: the tool's result with isError}
    - check: ended
      expect:
        rule: tasks.tool-error-means-failed
        when: {$where: {fetched.result.isError: true}}
        result: {status: failed}
        says: the status failed, since the result has isError

- id: tasks/rpc-error
  needs: *calls
  steps:
    - {start_task: {role: task-rpc-error}, given: *nested, as: made}
    - poll_task: {of: made}
      given: *ended
      expect: {rule: tasks.rpc-error-means-failed, result: {status: failed}, says: the status failed}
    - <<: *fetch
      expect:
        - rule: tasks.result-replays-error
          when: &found {$any: [*kept, $where: {roles.task-rpc-error.code: -32602}]}
          outcome: error
          says: the error in which the call ended
        - rule: tasks.result-replays-error
          when: {<<: *found, outcome: error, $where: {roles.task-rpc-error.code: {$absent: false}}}
          error: {code: "${roles.task-rpc-error.code}"}
          says: error ${roles.task-rpc-error.code}, in which the call ended
        - rule: tasks.result-replays-error
          when: {error: {code: "${roles.task-rpc-error.code}"}, $where: {roles.task-rpc-error.data: {$absent: false}}}
          error: {data: "${roles.task-rpc-error.data}"}
          says: the data of the error in which the call ended

- id: tasks/result-asked-early
  needs: *calls
  steps:
    - {start_task: {role: task-quick}, given: &working {task: {status: working}}, as: made}
    # A handle says working even for work that takes no time.
    - {<<: *get, given: *working, otherwise: the task ended before its result could be asked for}
    - *fetch
    - {<<: *get, given: *made, as: after}
    - check: fetched
      expect:
        rule: tasks.result-blocks
        $where: {after.task.status: {$in: [completed, failed, cancelled]}}
        says: no answer before the task has ended

- id: tasks/cancel-after-the-end
  needs: [*calls, tasks.cancel]
  steps:
    - {start_task: {role: task-quick}, given: *nested, as: made}
    - {poll_task: {of: made}, given: *ended}
    - &cancel-again
      call: {method: tasks/cancel, params: *it}
      expect: {rule: tasks.cancel-terminal-rejected, error: *invalid, says: "error -32602, since the task has ended"}

# The second task ends after the first would have, had it not been cancelled.
- id: tasks/cancel-outlives-the-work
  needs: [*calls, tasks.cancel]
  steps:
    - {start_task: {role: task-quick, params: *reporting}, given: *working, as: made}
    - {call: {method: tasks/cancel, params: *it}, given: &cancelled {task: {status: cancelled}}}
    - {start_task: {role: task-quick}, given: *nested, as: second}
    - {poll_task: {of: second}, given: *ended}
    - *get
    - *cancel-again

# A slow task is begun only where it can be cancelled, and a quick one has shown that the call will not block.
- id: tasks/slow
  needs: *calls
  steps:
    - &cancellable
      check: server.capabilities.tasks
      given: {cancel: {$type: object}}
      otherwise: the server does not declare tasks.cancel, so no slow task was begun
    - {start_task: {role: task-quick}, given: *nested, as: other}
    - start_task: {role: task-slow, params: *reporting}
      until: *answered
      as: made
      expect:
        - rule: tasks.create-promptly
          when: {$any: [outcome: silent, *nested]}
          outcome: result
          $not: *completed
          says: a task at once, while the work goes on
        - rule: tasks.starts-working
          when: {task: {status: {$not: {$in: [completed, failed]}}}}
          result: {task: {status: working}}
          says: the status working
    - {check: made, given: *nested}
    - {<<: *get, given: *working, otherwise: the slow task was not seen to run}
    - call: {method: tasks/get, params: {taskId: "${made.task.taskId}", _meta: {io.modelcontextprotocol/related-task: {taskId: "${other.task.taskId}"}}}}
      flawed: true
      as: misled
    - {<<: *fetch, wait: brief}
    - {poll_task: {of: made, once: true}, given: *working, otherwise: the slow task ended early}
    - check: misled
      expect: &same-task
        rule: tasks.param-overrides-meta
        # Any other error may be a rate limit, which the server is told to have.
        when: &unthrottled {$any: [outcome: {$not: error}, error: {code: {$in: [-32600, -32601, -32602]}}]}
        outcome: result
        result: {taskId: "${made.task.taskId}"}
        says: the task that taskId names, whatever _meta says
    - check: fetched
      expect: {rule: tasks.result-blocks, responses: [], says: no answer while the task is working}
    - call: {method: tasks/cancel, params: *it}
      as: cancelled
    - {<<: *get, as: after}
    - check: cancelled
      expect:
        rule: tasks.cancel-sets-status
        when: {$any: [outcome: result, {<<: *unthrottled, outcome: error, $where: {after: *working}}]}
        result: {status: cancelled}
        says: the status cancelled, since the task was running

- id: tasks/misleading-meta
  needs: *calls
  steps:
    - {start_task: {role: task-quick}, given: *nested, as: made}
    - {poll_task: {of: made}, given: *completed}
    - {<<: *fetch, given: {outcome: result}}
    - call: {method: tasks/result, params: &misled {taskId: "${made.task.taskId}", _meta: {io.modelcontextprotocol/related-task: *unknown}}}
      flawed: true
      as: again
    # A server may hand out a result only once.
    - {<<: *fetch, given: {outcome: result}, otherwise: the result could be fetched only once}
    - check: again
      expect: {rule: tasks.param-overrides-meta, when: *unthrottled, outcome: result, says: "the result of the task that taskId names, whatever _meta says"}

- id: tasks/misleading-meta-on-cancel
  needs: [*calls, tasks.cancel]
  steps:
    - {start_task: {role: task-quick}, given: *nested}
    - {start_task: {role: task-slow}, until: *answered, given: *working, as: made}
    - {call: {method: tasks/cancel, params: *misled}, flawed: true, as: attempt}
    - {call: {method: tasks/cancel, params: *it}, as: control}
    - check: attempt
      expect: {<<: *same-task, when: {$any: [*cancelled, {<<: *unthrottled, $where: {control: *cancelled}}]}}

# Alone on the connection, so that no task comes or goes between two pages.
- id: tasks/listed
  needs: [*calls, tasks.list]
  connection: exclusive
  steps:
    - {start_task: {role: task-quick}, given: *nested, as: first}
    # Enough to fill a small page.
    - &another {start_task: {role: task-quick}, given: *nested, as: made}
    - *another
    - *another
    - *another
    - {walk: tasks, given: {end: end}, as: listed}
    - {call: {method: tasks/get, params: {taskId: "${first.task.taskId}"}}, given: *made}
    - {<<: *get, given: *made}
    - check: listed
      expect:
        rule: tasks.list-complete
        keys: {$all: [$contains: "${first.task.taskId}", $contains: "${made.task.taskId}"]}
        says: every task that tasks/get finds, such as ${first.task.taskId} and ${made.task.taskId}

- id: tasks/listed-to-a-stranger
  needs: [*calls, tasks.list]
  applies: {transport: {$not: stdio}, server.credentials: false}
  otherwise: the server can tell who calls, by the process or by credentials
  steps:
    - {start_task: {role: task-quick}, given: *nested, as: made}
    - {connect: {}, as: stranger}
    - walk: tasks
      on: stranger
      expect:
        rule: tasks.no-list-without-identity
        when: {$any: [end: end, keys: {$contains: "${made.task.taskId}"}]}
        keys: {$not: {$contains: "${made.task.taskId}"}}
        says: no task of another anonymous client, such as ${made.task.taskId}

# The question may come on any stream, and perhaps only once tasks/result is open.
- id: tasks/input
  needs: *calls
  connection: exclusive
  answers: ignore
  steps:
    - {start_task: {role: task-asks}, all_streams: true, given: *nested, as: made}
    - {<<: *fetch, wait: none}
    - await: made
      until: &asked
        requests:
          $contains: &question
            $any:
              - method: {$in: [elicitation/create, sampling/createMessage]}
              # A server may want the roots for reasons of its own.
              - {method: roots/list, params: {_meta: {io.modelcontextprotocol/related-task: {}}}}
      given: *asked
      otherwise: the task asked nothing
      as: asked
      expect:
        rule: tasks.related-task-on-requests
        requests:
          $each: {$any: [$not: *question, params: {_meta: {io.modelcontextprotocol/related-task: *it}}]}
        says: io.modelcontextprotocol/related-task with the id ${made.task.taskId} in the request's _meta
    - poll_task: {of: made}
      as: waiting
      expect:
        rule: tasks.input-required-entered
        when: {task: {status: {$in: [working, input_required]}}}
        result: {status: input_required}
        says: the status input_required, while its question is open
    - answer_task: {of: asked}
    - {check: waiting, given: &needs-input {task: {status: input_required}}}
    - poll_task: {of: made, while: *needs-input}
      given: *made
      expect:
        rule: tasks.input-required-left
        result: {status: {$not: input_required}}
        says: another status than input_required, once its question is answered
