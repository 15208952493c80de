- id: tasks.capability-declared
  level: MUST
  revisions: 2025-11-25
  observe: wire
  rule: A server that answers a tool call with a task declares tasks.requests.tools.call.
  spec:
    2025-11-25: basic/utilities/tasks#capabilities
  test: Each CreateTaskResult is compared with the server's capabilities.
  fix: Add "tasks":{"requests":{"tools":{"call":{}}}} to the server's capabilities.
  replaces: [tasks.undeclared-type-ignores-task]

- id: tasks.undeclared-type-ignores-task
  level: MUST
  revisions: 2025-11-25
  capability: tasks
  observe: probe
  rule: A request of a type that is not declared for tasks is served normally, even with a task parameter.
  spec:
    2025-11-25: basic/utilities/tasks#task-support-and-handling
  test: A request such as tools/list is sent with task added, and must get its usual result.
  fix: Read the task parameter only for the request types that you declare.

- id: tasks.forbidden-tool-rejected
  level: SHOULD
  revisions: 2025-11-25
  capability: tasks.requests.tools.call
  observe: fixture
  rule: Calling a tool as a task gets error -32601 if the tool does not support tasks.
  spec:
    2025-11-25: basic/utilities/tasks#tool-level-negotiation
  test: A harmless tool whose taskSupport is absent or forbidden is called with task.
  fix: Check execution.taskSupport before running the tool, and answer -32601.

- id: tasks.required-tool-rejected
  level: MUST
  revisions: 2025-11-25
  capability: tasks.requests.tools.call
  observe: fixture
  rule: Calling a tool without a task gets error -32601 if the tool requires one.
  spec:
    2025-11-25: basic/utilities/tasks#tool-level-negotiation
  test: A harmless tool whose taskSupport is required is called plainly. Error -32600 passes too, but a result does not.
  fix: Answer with JSON-RPC error -32601, not with an isError result.

- id: tasks.create-result
  level: MUST
  revisions: 2025-11-25
  capability: tasks.requests.tools.call
  observe: wire
  rule: A tool call that is accepted as a task is answered with a CreateTaskResult.
  spec:
    2025-11-25: basic/utilities/tasks#result-retrieval
  test: Read from valid calls with task to tools that support it. Refusing with an error is allowed.
  fix: Return {"task":{...}}, and keep the tool's output for tasks/result.

- id: tasks.create-promptly
  level: SHOULD
  revisions: 2025-11-25
  capability: tasks.requests.tools.call
  observe: fixture
  rule: A task is returned as soon as it is accepted, before its work is done.
  spec:
    2025-11-25: basic/utilities/tasks#result-retrieval
  test: Reported when a tool that is known to be slow answers only after it has finished.
  fix: Start the work in the background, and respond at once.

- id: tasks.task-shape
  level: MUST
  revisions: 2025-11-25
  capability: tasks
  observe: wire
  rule: A task has a taskId, a valid status, createdAt, lastUpdatedAt and a ttl.
  spec:
    2025-11-25: schema#task
  test: Every task in a result or notification is validated. The ttl is a number or null.
  fix: Include all five members, with "ttl":null for unlimited retention.

- id: tasks.timestamps
  level: MUST
  revisions: 2025-11-25
  capability: tasks
  observe: wire
  rule: A task's createdAt and lastUpdatedAt are ISO 8601 timestamps.
  spec:
    2025-11-25: basic/utilities/tasks#ttl-and-resource-management
  test: Read from every task. Any offset, or none, is allowed.
  fix: Format them like 2025-11-25T10:30:00Z.

- id: tasks.ttl-is-actual
  level: MUST
  revisions: 2025-11-25
  capability: tasks.requests.tools.call
  observe: fixture
  rule: A task is kept for the ttl that the server reports.
  spec:
    2025-11-25: basic/utilities/tasks#ttl-and-resource-management
  test: A task is fetched well within its ttl. The ttl may differ from the requested one, and a cancelled task may vanish at once.
  fix: Report the retention that you apply, in milliseconds from creation, instead of echoing the request.

- id: tasks.id-unique
  level: MUST
  revisions: 2025-11-25
  capability: tasks
  observe: wire
  rule: Each task has an id of its own, chosen by the server.
  spec:
    2025-11-25: basic/utilities/tasks#task-id-requirements
  test: The ids of the tasks created in one run of the server are compared.
  fix: Generate a random id for each task.

- id: tasks.starts-working
  level: MUST
  revisions: 2025-11-25
  capability: tasks.requests.tools.call
  observe: fixture
  rule: A task begins with the status working.
  spec:
    2025-11-25: basic/utilities/tasks#task-status-lifecycle
  test: Read from the CreateTaskResult of a tool that is known to run for a while.
  fix: Create the task as working, and change its status afterwards.

- id: tasks.terminal-is-final
  level: MUST
  revisions: 2025-11-25
  capability: tasks
  observe: wire
  rule: A task that is completed, failed or cancelled keeps that status.
  spec:
    2025-11-25: basic/utilities/tasks#task-status-lifecycle
  test: Only polls sent after the final status was seen are compared. The task may be deleted.
  fix: Refuse status changes to an ended task, also when cancelled work finishes later.

- id: tasks.input-required-entered
  level: SHOULD
  revisions: 2025-11-25
  capability: tasks.requests.tools.call
  observe: fixture
  rule: A task that is waiting for the client has the status input_required.
  spec:
    2025-11-25: basic/utilities/tasks#input-required-status
  test: A task's question is left unanswered while it is polled. A short delay is allowed.
  fix: Set the status to input_required before sending the request.

- id: tasks.input-required-left
  level: SHOULD
  revisions: 2025-11-25
  capability: tasks.requests.tools.call
  observe: fixture
  rule: A task leaves input_required once its questions are answered.
  spec:
    2025-11-25: basic/utilities/tasks#input-required-status
  test: The answers are sent, and the task is polled for a while. It may end at once or ask something new.
  fix: Set the status back to working when the last answer arrives.

- id: tasks.related-task-on-requests
  level: MUST
  revisions: 2025-11-25
  capability: tasks.requests.tools.call
  observe: fixture
  rule: A request sent for a task names the task in _meta, under io.modelcontextprotocol/related-task.
  spec:
    2025-11-25: basic/utilities/tasks#associating-task-related-messages
  test: A task that elicits or samples is run by itself. Pings are exempt, and so is a roots/list that names no task.
  fix: Put {"taskId":...} under that key in each request that the task sends.

- id: tasks.related-task-on-notifications
  level: MUST
  revisions: 2025-11-25
  capability: tasks.requests.tools.call
  observe: wire
  rule: A notification sent for a task names the task in _meta, under io.modelcontextprotocol/related-task.
  spec:
    2025-11-25: basic/utilities/tasks#associating-task-related-messages
  test: Read from progress that carries the task's token. Status notifications are exempt.
  fix: Put {"taskId":...} under that key in the task's progress and log notifications.

- id: tasks.related-task-on-result
  level: MUST
  revisions: 2025-11-25
  capability: tasks.requests.tools.call
  observe: wire
  rule: The result of tasks/result names the task in _meta, under io.modelcontextprotocol/related-task.
  spec:
    2025-11-25: basic/utilities/tasks#related-task-metadata
  test: Read from successful responses. Errors are exempt.
  fix: Add {"taskId":...} under that key to the stored result before returning it.

- id: tasks.no-related-task-on-task-results
  level: SHOULD
  revisions: 2025-11-25
  capability: tasks
  observe: wire
  rule: The results of tasks/get, tasks/list and tasks/cancel have no related-task metadata.
  spec:
    2025-11-25: basic/utilities/tasks#associating-task-related-messages
  test: Read from each such result. Other _meta keys are allowed.
  fix: Leave io.modelcontextprotocol/related-task out of these results, which name the task already.

- id: tasks.no-related-task-on-status
  level: SHOULD
  revisions: 2025-11-25
  capability: tasks
  observe: wire
  rule: A notifications/tasks/status has no related-task metadata.
  spec:
    2025-11-25: basic/utilities/tasks#task-notifications
  test: Read from each such notification. Sending none is allowed.
  fix: Leave io.modelcontextprotocol/related-task out of this notification, which names the task already.

- id: tasks.param-overrides-meta
  level: MUST
  revisions: 2025-11-25
  capability: tasks.requests.tools.call
  observe: fixture
  rule: The taskId parameter decides which task a request is about, whatever its related-task metadata says.
  spec:
    2025-11-25: basic/utilities/tasks#associating-task-related-messages
  test: A request names one task in its params and another in _meta. An error that may be a rate limit gives no verdict.
  fix: Look the task up by params.taskId alone.

- id: tasks.result-blocks
  level: MUST
  revisions: 2025-11-25
  capability: tasks.requests.tools.call
  observe: fixture
  rule: The answer to tasks/result waits until the task has ended.
  spec:
    2025-11-25: basic/utilities/tasks#result-retrieval
  test: It is requested while a slow task runs. An early error or placeholder breaks it, unless the task expired or was cancelled.
  fix: Hold the response until the task is completed, failed or cancelled.

- id: tasks.result-is-original
  level: MUST
  revisions: 2025-11-25
  capability: tasks.requests.tools.call
  observe: fixture
  also_observed: true
  rule: The answer to tasks/result is the result that the call would have had without a task.
  spec:
    2025-11-25: basic/utilities/tasks#result-retrieval
  test: It is compared with the tool's known output, apart from _meta. A result with isError stays a result.
  fix: Store the tool's result, and return it without wrapping or converting it.

- id: tasks.result-replays-error
  level: MUST
  revisions: 2025-11-25
  capability: tasks.requests.tools.call
  observe: fixture
  rule: If a task's request ended in a JSON-RPC error, tasks/result returns that error.
  spec:
    2025-11-25: basic/utilities/tasks#task-execution-errors
  test: A task that is known to end in an error is run, and the code and data are compared.
  fix: Store the error with the task, and answer tasks/result with it.
  replaces: [tasks.result-is-original]

- id: tasks.rpc-error-means-failed
  level: SHOULD
  revisions: 2025-11-25
  capability: tasks.requests.tools.call
  observe: fixture
  rule: A JSON-RPC error in a task's work makes the task failed.
  spec:
    2025-11-25: basic/utilities/tasks#task-execution-errors
  test: A task that is known to end in an error is polled to its end.
  fix: Catch errors in the background work, and set the status to failed.

- id: tasks.tool-error-means-failed
  level: SHOULD
  revisions: 2025-11-25
  capability: tasks.requests.tools.call
  observe: wire
  rule: A task whose tool result has isError set has the status failed.
  spec:
    2025-11-25: basic/utilities/tasks#task-execution-errors
  test: Reported when such a task is completed. The tasks extension of later revisions requires the opposite.
  fix: Under 2025-11-25, set the status to failed when the result has isError.

- id: tasks.failed-has-message
  level: SHOULD
  revisions: 2025-11-25
  capability: tasks
  observe: wire
  rule: A failed task has a statusMessage that explains the failure.
  spec:
    2025-11-25: basic/utilities/tasks#task-execution-errors
  test: Read from tasks/get. Any text passes.
  fix: Set statusMessage when you mark a task as failed.

- id: tasks.get-without-sse
  level: NOTE
  revisions: 2025-11-25
  transports: [http]
  capability: tasks
  observe: wire
  rule: The server answers tasks/get with plain JSON where it can.
  spec:
    2025-11-25: basic/utilities/tasks#input-required-status
  test: Noted when an event stream carries nothing but the response.
  fix: Send the response to tasks/get as application/json.

- id: tasks.list-answered
  level: SHOULD
  revisions: 2025-11-25
  capability: tasks.list
  observe: probe
  rule: A server that declares tasks.list answers tasks/list.
  spec:
    2025-11-25: basic/utilities/tasks#capability-negotiation
  test: The first page is requested. An empty tasks array passes.
  fix: Add a tasks/list handler, or stop declaring the capability.

- id: tasks.list-complete
  level: MUST
  revisions: 2025-11-25
  capability: tasks.list
  observe: fixture
  rule: Every task that a caller can get is also in its tasks/list.
  spec:
    2025-11-25: basic/utilities/tasks#task-listing
  test: Tasks are created and all pages are read. A missing task counts only if tasks/get still finds it.
  fix: List all of the caller's tasks, ended ones too, with nextCursor while more remain.

- id: tasks.list-paginated
  level: NOTE
  revisions: 2025-11-25
  capability: tasks.list
  observe: none
  rule: The server paginates tasks/list.
  spec:
    2025-11-25: basic/utilities/tasks#task-listing
  fix: Return a bounded page of tasks with a nextCursor.
  unchecked: The specification sets no page size, so one page may always be right.

- id: tasks.list-bad-cursor
  level: MUST
  revisions: 2025-11-25
  capability: tasks.list
  observe: probe
  rule: An invalid cursor in tasks/list gets error -32602.
  spec:
    2025-11-25: basic/utilities/tasks#protocol-errors
  test: A cursor that was never issued is sent.
  fix: Answer -32602 for a cursor that you cannot decode, instead of starting over.

- id: tasks.get-unknown-id
  level: MUST
  revisions: 2025-11-25
  capability: tasks.requests
  observe: probe
  rule: A tasks/get for an unknown task gets error -32602.
  spec:
    2025-11-25: basic/utilities/tasks#protocol-errors
  test: An invented id is sent.
  fix: Answer -32602 when no task has the id.

- id: tasks.result-unknown-id
  level: MUST
  revisions: 2025-11-25
  capability: tasks.requests
  observe: probe
  rule: A tasks/result for an unknown task gets error -32602.
  spec:
    2025-11-25: basic/utilities/tasks#protocol-errors
  test: An invented id is sent. Waiting for ever breaks it too.
  fix: Look the task up before waiting for it, and answer -32602 if there is none.

- id: tasks.cancel-unknown-id
  level: MUST
  revisions: 2025-11-25
  capability: tasks.cancel
  observe: probe
  rule: A tasks/cancel for an unknown task gets error -32602.
  spec:
    2025-11-25: basic/utilities/tasks#protocol-errors
  test: An invented id is sent.
  fix: Answer -32602 when no task has the id.

- id: tasks.cancel-terminal-rejected
  level: MUST
  revisions: 2025-11-25
  capability: tasks.cancel
  observe: fixture
  rule: A tasks/cancel for a task that has ended gets error -32602.
  spec:
    2025-11-25: basic/utilities/tasks#task-cancellation
  test: A task is cancelled after its final status was seen.
  fix: Answer -32602 when the task is already completed, failed or cancelled.

- id: tasks.cancel-sets-status
  level: MUST
  revisions: 2025-11-25
  capability: tasks.cancel
  observe: wire
  rule: A task has the status cancelled by the time tasks/cancel succeeds.
  spec:
    2025-11-25: basic/utilities/tasks#task-cancellation
  test: Read from the response and from later polls. The task may be deleted at once, and a refusal counts only if it is still working.
  fix: Set the status to cancelled before responding, without waiting for the work to stop.

- id: tasks.cancel-stops-work
  level: NOTE
  revisions: 2025-11-25
  capability: tasks.cancel
  observe: none
  rule: The server tries to stop a task that is cancelled.
  spec:
    2025-11-25: basic/utilities/tasks#task-cancellation
  fix: Signal the task's worker to stop when the task is cancelled.
  unchecked: Cancelled work may legally run to its end, and an attempt to stop it cannot be seen.

- id: tasks.internal-error-code
  level: MUST
  revisions: 2025-11-25
  capability: tasks
  observe: none
  rule: A task request that fails inside the server gets error -32603.
  spec:
    2025-11-25: basic/utilities/tasks#protocol-errors
  fix: Map unexpected exceptions in task handlers to -32603.
  unchecked: A client has no way to make a task request fail internally.

- id: tasks.errors-informative
  level: NOTE
  revisions: 2025-11-25
  capability: tasks
  observe: none
  rule: The error for a task request says what went wrong.
  spec:
    2025-11-25: basic/utilities/tasks#protocol-errors
  fix: Name the cause in the message, such as an unknown, expired or ended task.
  unchecked: Whether a message is informative is a matter of opinion.

- id: tasks.bound-to-caller
  level: MUST
  revisions: 2025-11-25
  transports: [sse, http]
  capability: tasks.requests.tools.call
  observe: fixture
  rule: A task cannot be read or cancelled from another authorization context.
  spec:
    2025-11-25: basic/utilities/tasks#task-isolation-and-access-control
  test: One identity creates a task, and another asks for it. Any error or HTTP 4xx passes, if the task is unharmed.
  fix: Store the owner with the task, and compare it on tasks/get, tasks/result and tasks/cancel.

- id: tasks.list-only-own
  level: MUST
  revisions: 2025-11-25
  transports: [sse, http]
  capability: tasks.list
  observe: fixture
  rule: Tasks from another authorization context never appear in tasks/list.
  spec:
    2025-11-25: basic/utilities/tasks#task-isolation-and-access-control
  test: One identity creates a task, and another lists. The same user's tasks from other sessions may appear.
  fix: Filter the list by the task's owner.

- id: tasks.id-unguessable
  level: MUST
  revisions: 2025-11-25
  capability: tasks.requests.tools.call
  observe: fixture
  rule: Task ids cannot be guessed when tasks are not bound to an authorization context.
  spec:
    2025-11-25: basic/utilities/tasks#task-isolation-and-access-control
  test: Several tasks are created. Only plain counters and timestamps are reported.
  fix: Generate task ids from a cryptographically secure random source.

- id: tasks.no-list-without-identity
  level: SHOULD
  revisions: 2025-11-25
  capability: tasks.list
  observe: fixture
  rule: A server that cannot identify its callers does not offer tasks.list.
  spec:
    2025-11-25: basic/utilities/tasks#task-isolation-and-access-control
  test: Reported when one anonymous session lists another's task.
  fix: Stop declaring tasks.list, or list only the caller's own tasks.

- id: tasks.resource-limits
  level: NOTE
  revisions: 2025-11-25
  capability: tasks
  observe: none
  rule: The server limits how many tasks run and how long they are kept, and cleans up expired ones.
  spec:
    2025-11-25: basic/utilities/tasks#resource-management
  fix: Cap the tasks per caller and the ttl, and delete tasks when they expire.
  unchecked: The specification sets no limits, and finding the server's would take a load test.

- id: tasks.operations-documented-and-logged
  level: NOTE
  revisions: 2025-11-25
  capability: tasks
  observe: none
  rule: Task activity is logged and monitored, and the server's task limits are documented.
  spec:
    2025-11-25: basic/utilities/tasks#audit-and-logging
  fix: Log each task's creation, end and retrieval with the caller, and document your limits.
  unchecked: A client sees neither the server's logs nor its documentation.

- id: tasks.requestor-needs-capability
  level: SHOULD
  revisions: 2025-11-25
  observe: wire
  rule: The server asks for a task only on request types for which the client declares tasks.
  spec:
    2025-11-25: basic/utilities/tasks#capability-negotiation
  test: Sampling and elicitation requests with task are compared with the client's tasks.requests.
  fix: Check the client's tasks.requests first, and send an ordinary request otherwise.

- id: tasks.requestor-poll-interval
  level: SHOULD
  revisions: 2025-11-25
  observe: fixture
  rule: The server respects the pollInterval of a task that the client runs.
  spec:
    2025-11-25: basic/utilities/tasks#getting-tasks
  test: Only sustained polling far above that rate is reported. The first poll may come at once.
  fix: Wait for pollInterval milliseconds between tasks/get requests.

- id: tasks.requestor-follows-task
  level: SHOULD
  revisions: 2025-11-25
  observe: fixture
  rule: The server follows a task that the client runs until it ends or needs input.
  spec:
    2025-11-25: basic/utilities/tasks#getting-tasks
  test: Polling and waiting in tasks/result both pass, as do cancelling and timing out.
  fix: Keep polling tasks/get while the task is working.

- id: tasks.requestor-fetches-on-input
  level: SHOULD
  revisions: 2025-11-25
  observe: fixture
  rule: The server sends tasks/result when a task that the client runs needs input.
  spec:
    2025-11-25: basic/utilities/tasks#input-required-status
  test: A poll is answered with input_required. Cancelling the task is allowed too.
  fix: Call tasks/result as soon as you see input_required.

- id: tasks.requestor-needs-no-notification
  level: MUST
  revisions: 2025-11-25
  observe: fixture
  rule: The server does not depend on status notifications for a task that the client runs.
  spec:
    2025-11-25: basic/utilities/tasks#task-notifications
  test: The task is finished without a notification, and the server must still ask for it.
  fix: Poll tasks/get or wait in tasks/result, and treat notifications as a shortcut.

- id: tasks.requestor-no-related-task
  level: SHOULD
  revisions: 2025-11-25
  observe: wire
  rule: The server's own task requests do not repeat their task's id as related-task metadata.
  spec:
    2025-11-25: basic/utilities/tasks#related-task-metadata
  test: Read from its tasks/get, tasks/result, tasks/list and tasks/cancel. Naming a task of its own on whose behalf it asks is allowed.
  fix: Name the task in params.taskId alone.

- id: tasks.requestor-cursor-opaque
  level: MUST
  revisions: 2025-11-25
  observe: fixture
  rule: The server treats the cursors of the client's tasks/list as opaque.
  spec:
    2025-11-25: basic/utilities/tasks#task-listing
  test: Each cursor that it sends must be one that the client issued.
  fix: Send nextCursor back exactly as you received it.
