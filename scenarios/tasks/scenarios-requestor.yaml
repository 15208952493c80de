# Tasks that the client runs for the server. Ours takes 200 ms and suggests a poll every 100.
- id: tasks/client-without-tasks
  applies: &may-request {server: {$any: [capabilities: {tasks: {$type: object}}, $where: {roles.awaits-client-task: {$absent: false}}]}}
  otherwise: &no-tasks the server does not declare tasks
  connection: exclusive
  answers: accept
  steps:
    - call: {role: awaits-client-task}
      all_streams: true
      expect:
        rule: tasks.requestor-needs-capability
        # It may ask without a task, or refuse to run.
        when: {outcome: {$in: [result, error]}}
        $not: &delegated {requests: {$contains: {params: {task: {$type: object}}}}}
        says: no task parameter, since the client did not declare tasks

- id: tasks/client-with-tasks
  applies: *may-request
  otherwise: *no-tasks
  connection: own
  capabilities: &hosting
    sampling: {}
    elicitation: {}
    tasks: {list: {}, cancel: {}, requests: {sampling: {createMessage: {}}, elicitation: {create: {}}}}
  steps:
    - call: {role: awaits-client-task}
      answers: {as-task: finishes}
      all_streams: true
      until: &answered {outcome: {$not: silent}}
      given: *delegated
      otherwise: &not-delegated the tool asked the client for no task
      as: finished
      expect:
        - rule: tasks.requestor-needs-no-notification
          when: {$any: [outcome: silent, requests: &asks-after {$contains: {method: {$regex: ^tasks/}}}]}
          otherwise: the tool did not wait for the client's task
          requests: *asks-after
          says: tasks/get or tasks/result, since a client need not announce that its task has ended
        - rule: tasks.requestor-follows-task
          when: {$any: [result: {isError: {$not: true}}, {outcome: silent, requests: *asks-after}]}
          requests: &concluded {$contains: {method: {$in: [tasks/result, tasks/cancel]}}}
          says: the client's task to be followed until its result is fetched, or else cancelled
        - rule: tasks.requestor-poll-interval
          applies: &polled {requests: {$contains: {method: tasks/get}}}
          otherwise: &no-polls the server does not poll the client's task
          requests: {$count: {of: {method: tasks/get}, is: {$max: 8}}}
          says: about three polls of a task that takes 200 ms and has a pollInterval of 100
    - {check: finished, given: {outcome: result}}
    - call: {role: awaits-client-task}
      answers: {as-task: needs-input}
      all_streams: true
      # Ten polls show that it is not going to ask.
      until: {$any: [*answered, requests: {$count: {of: {method: tasks/get}, is: {$min: 10}}}]}
      expect:
        rule: tasks.requestor-fetches-on-input
        applies: *polled
        otherwise: *no-polls
        requests: *concluded
        says: tasks/result, once a poll has shown input_required
    - call: {role: lists-client-tasks}
      optional: true
      all_streams: true
      expect:
        rule: tasks.requestor-cursor-opaque
        when: {requests: {$contains: {method: tasks/list, params: {cursor: {$absent: false}}}}}
        otherwise: the tool did not ask for a second page
        requests: {$each: {$not: {method: tasks/list, params: {cursor: {$absent: false, $not: " assay cursor/+=%20"}}}}}
        says: the cursor " assay cursor/+=%20", exactly as the client gave it

- id: tasks/client-task-abandoned
  applies: *may-request
  otherwise: *no-tasks
  connection: own
  capabilities: *hosting
  steps:
    - call: {role: abandons-client-task}
      answers: {as-task: endless}
      all_streams: true
      as: abandoned
    # What it sends on another stream may come after the reply.
    - await: abandoned
      wait: brief
      until: &gave-up {$any: [requests: {$contains: {method: tasks/cancel}}, &notified {notifications: {$contains: {method: notifications/cancelled, params: {requestId: "${abandoned.requests.0.id}"}}}}]}
      expect:
        rule: cancellation.not-for-tasks
        # Without a poll, it may have cancelled the request before the handle reached it.
        when: {$all: [*gave-up, requests: *asks-after, $where: {abandoned.requests.0.params.task: {$type: object}}]}
        otherwise: the tool did not cancel a task of the client's
        $not: *notified
        says: tasks/cancel, and no notifications/cancelled for a request that became a task
