- id: tasks-ext/input
  steps:
    - &start
      start_task: {role: task-asks}
      given: &made {task: {$type: object}}
      otherwise: the server chose to answer without a task
      as: made
    - &wait
      poll_task: {of: made}
      given: &asks {task: {status: input_required, asks: {$len: {$min: 1}}}}
      otherwise: the task asked nothing
      as: asking
    - &look {poll_task: {of: made, once: true}, given: *made, as: again}
    - &still-listed
      check: again
      expect:
        rule: tasks-ext.input-requests-complete
        when: {task: {status: input_required}}
        $where: {asking.task.asks: {$each: {$in: "${again.task.asks}"}}}
        says: the unanswered requests ${asking.task.asks} again
    - {answer_task: {of: asking}, given: {outcome: result}}
    - &finish {poll_task: {of: made, while: {task: {status: {$in: [working, input_required]}}}}, given: {task: {status: completed}}}
    # That was the control for the same with a stray answer.
    - *start
    - *wait
    - answer_task: {of: asking, stray: true}
      as: update
      expect: &ignored
        rule: tasks-ext.update-ignores-stale-keys
        outcome: result
        says: an acknowledgment, with the response under a key that is not open ignored
    - {check: update, given: {outcome: result}}
    - <<: *finish
      given: *made
      expect:
        rule: tasks-ext.update-ignores-stale-keys
        result: {status: completed}
        says: the task to complete as it does without the stray response

- id: tasks-ext/two-inputs
  steps:
    - {<<: *start, start_task: {role: task-asks-two}}
    - *wait
    - *look
    - *still-listed
    - {check: again, given: {task: {asks: {$len: {$min: 2}}}}, otherwise: the task did not ask two things at once}
    - {answer_task: {of: again, partly: true}, given: {outcome: result}, otherwise: the server takes no partial update}
    - poll_task: {of: made, while: {task: {status: input_required, asks: {$contains: "${again.task.asks.0}"}}}}
      given: *made
      as: rest
      expect:
        - rule: tasks-ext.partial-update-keeps-waiting
          result: {status: input_required}
          says: the status input_required, since ${again.task.asks.1} is unanswered
        - rule: tasks-ext.input-requests-complete
          when: {task: {status: input_required}}
          task: {asks: {$contains: "${again.task.asks.1}"}}
          says: the unanswered request ${again.task.asks.1}
    - {check: rest, given: *asks}
    # This answers the first question a second time.
    - {answer_task: {of: again}, expect: *ignored}

# The observers compare the keys.
- id: tasks-ext/inputs-in-turn
  revisions: 2026-07-28..
  needs: extensions.io.modelcontextprotocol/tasks
  steps:
    - {<<: *start, start_task: {role: task-asks-in-turn}}
    - *wait
    - answer_task: {of: asking}
    - poll_task: {of: made, while: {task: {$any: [status: working, {status: input_required, inputRequests: {$any: [$eq: {}, "${asking.task.inputRequests}"]}}]}}}
      given: *asks
      as: next
    - answer_task: {of: next}

- id: tasks-ext/input-undeclared
  steps:
    - *start
    - start_task: {role: task-asks, capabilities: {}}
      as: made
      expect:
        rule: tasks-ext.input-needs-capability
        when: {task: {$absent: true}}
        result: {$not: {inputRequests: {$len: {$min: 1}}}}
        says: &nothing no request for input, since the client has declared no kind of input
    - {check: made, given: *made}
    - poll_task: {of: made}
      given: *made
      expect:
        rule: tasks-ext.input-needs-capability
        when: {task: {status: {$not: working}}}
        otherwise: the task neither asked nor ended
        result: {inputRequests: {$not: {$len: {$min: 1}}}}
        says: *nothing

- id: tasks-ext/round-trip-first
  steps:
    - start_task: {role: asks-before-task}
      as: first
      expect:
        rule: tasks-ext.round-trips-before-task
        when: {result: {resultType: {$in: [task, input_required]}}}
        task: {$absent: true}
        says: the request for input before the task
    - {check: first, given: {result: {resultType: input_required}}}
    - {retry: {of: first, rounds: 4}, given: *made, as: made}
    - poll_task: {of: made}
