- id: tasks-ext.advertised
  level: SHOULD
  revisions: 2026-07-28..
  observe: wire
  rule: A server that creates tasks advertises the io.modelcontextprotocol/tasks extension.
  spec:
    2026-07-28: https://github.com/modelcontextprotocol/ext-tasks/blob/e4345978/specification/draft/tasks.md#capability-negotiation
  test: Each task handle is compared with the capabilities in server/discover.
  fix: Add "io.modelcontextprotocol/tasks":{} to capabilities.extensions.

- id: tasks-ext.only-for-declaring-request
  level: MUST
  revisions: 2026-07-28..
  observe: wire
  rule: Only a request that declares the tasks extension is answered with a task.
  spec:
    2026-07-28: https://github.com/modelcontextprotocol/ext-tasks/blob/e4345978/specification/draft/tasks.md#capability-negotiation
  test: Each task handle is compared with its own request's capabilities. Earlier requests and the 2025-11-25 tasks capability do not count.
  fix: Check for the extension on each request, and without it run the call directly or answer -32021.

- id: tasks-ext.task-required-error
  level: MUST
  revisions: 2026-07-28..
  capability: extensions.io.modelcontextprotocol/tasks
  observe: fixture
  rule: A call that needs a task gets error -32021 if it does not declare the tasks extension.
  spec:
    2026-07-28: https://github.com/modelcontextprotocol/ext-tasks/blob/e4345978/specification/draft/tasks.md#capability-negotiation
  test: A tool that is known to run only as a task is called without the extension. Running it directly is allowed.
  fix: Answer -32021, with the extension in data.requiredCapabilities.extensions.

- id: tasks-ext.error-names-extension
  level: MUST
  revisions: 2026-07-28..
  capability: extensions.io.modelcontextprotocol/tasks
  observe: wire
  rule: Error -32021 for a missing tasks extension names it in data.requiredCapabilities.extensions.
  spec:
    2026-07-28: https://github.com/modelcontextprotocol/ext-tasks/blob/e4345978/specification/draft/tasks.md#capability-negotiation
  test: Judged where only the extension can be the cause. Other capabilities may be listed too.
  fix: Set the error's data to {"requiredCapabilities":{"extensions":{"io.modelcontextprotocol/tasks":{}}}}.

- id: tasks-ext.only-for-tool-calls
  level: MUST
  revisions: 2026-07-28..
  observe: wire
  rule: Only tools/call is answered with a task.
  spec:
    2026-07-28: https://github.com/modelcontextprotocol/ext-tasks/blob/e4345978/specification/draft/tasks.md#supported-methods
  test: Other requests are sent with the extension declared, and must not get the resultType task.
  fix: Answer every other method directly.

- id: tasks-ext.create-result-type
  level: MUST
  revisions: 2026-07-28..
  observe: wire
  rule: A result has the resultType "task" exactly when it is a task handle.
  spec:
    2026-07-28: https://github.com/modelcontextprotocol/ext-tasks/blob/e4345978/specification/draft/tasks.md#polymorphic-results
  test: Read from tools/call results. A handle has its taskId and status at the top level.
  fix: Set resultType to "task" on handles alone, and do not nest their members under task.
  replaces: [tasks-ext.task-shape]

- id: tasks-ext.task-shape
  level: MUST
  revisions: 2026-07-28..
  capability: extensions.io.modelcontextprotocol/tasks
  observe: wire
  rule: A task has a taskId, a valid status, createdAt, lastUpdatedAt and a ttlMs.
  spec:
    2026-07-28: https://github.com/modelcontextprotocol/ext-tasks/blob/e4345978/specification/draft/tasks.md#tasks
  test: Every task is validated. The ttlMs is an integer or null, and pollIntervalMs, if given, is an integer.
  fix: Include all five members, with "ttlMs":null for unlimited retention.

- id: tasks-ext.timestamps
  level: SHOULD
  revisions: 2026-07-28..
  capability: extensions.io.modelcontextprotocol/tasks
  observe: wire
  rule: A task's createdAt and lastUpdatedAt are ISO 8601 timestamps.
  spec:
    2026-07-28: https://github.com/modelcontextprotocol/ext-tasks/blob/e4345978/specification/draft/tasks.md#tasks
  test: Read from every task. Any ISO 8601 date and time is allowed.
  fix: Format them like 2026-07-28T10:30:00Z.

- id: tasks-ext.durable-on-create
  level: MUST
  revisions: 2026-07-28..
  capability: extensions.io.modelcontextprotocol/tasks
  observe: fixture
  rule: A task can be fetched as soon as its handle has been returned.
  spec:
    2026-07-28: https://github.com/modelcontextprotocol/ext-tasks/blob/e4345978/specification/draft/tasks.md#task-creation
  test: A tasks/get is sent at once, and must find the task. Throttling is allowed.
  fix: Finish storing the task before responding with its handle.

- id: tasks-ext.round-trips-before-task
  level: SHOULD
  revisions: 2026-07-28..
  capability: extensions.io.modelcontextprotocol/tasks
  observe: fixture
  rule: Input that a call needs up front is gathered before its task is created.
  spec:
    2026-07-28: https://github.com/modelcontextprotocol/ext-tasks/blob/e4345978/specification/draft/tasks.md#task-creation
  test: A tool that is known to ask first must return input_required results before the task.
  fix: Complete the input_required rounds, and create the task on the last retry.

- id: tasks-ext.get-result-type
  level: MUST
  revisions: 2026-07-28..
  capability: extensions.io.modelcontextprotocol/tasks
  observe: wire
  rule: A tasks/get result has the resultType "complete", whatever the task's status.
  spec:
    2026-07-28: https://github.com/modelcontextprotocol/ext-tasks/blob/e4345978/specification/draft/tasks.md#task-polling
  test: Read from each result. Two of the extension's examples show "task", against its own text and schema.
  fix: Set resultType to "complete" on tasks/get results.

- id: tasks-ext.get-reports-state
  level: MUST
  revisions: 2026-07-28..
  capability: extensions.io.modelcontextprotocol/tasks
  observe: fixture
  rule: A tasks/get returns the requested task with its current status.
  spec:
    2026-07-28: https://github.com/modelcontextprotocol/ext-tasks/blob/e4345978/specification/draft/tasks.md#task-polling
  test: A known task is polled, and must keep its id and move on. States between polls may be missed.
  fix: Read the task from its store on every poll, and write each status change there.

- id: tasks-ext.completed-has-result
  level: MUST
  revisions: 2026-07-28..
  capability: extensions.io.modelcontextprotocol/tasks
  observe: wire
  rule: A completed task has the call's final result in its result member.
  spec:
    2026-07-28: https://github.com/modelcontextprotocol/ext-tasks/blob/e4345978/specification/draft/tasks.md#task-polling
  test: Read from tasks/get, and validated as a tool result. It may have isError, and needs no resultType.
  fix: Store the tool's result with the task, and return it in result.

- id: tasks-ext.failed-has-error
  level: MUST
  revisions: 2026-07-28..
  capability: extensions.io.modelcontextprotocol/tasks
  observe: wire
  rule: A failed task has a JSON-RPC error in its error member.
  spec:
    2026-07-28: https://github.com/modelcontextprotocol/ext-tasks/blob/e4345978/specification/draft/tasks.md#task-execution-errors
  test: Read from tasks/get. Any integer code and string message pass.
  fix: Store the error with the task, and return it as {"code":...,"message":...} in error.

- id: tasks-ext.rpc-error-means-failed
  level: MUST
  revisions: 2026-07-28..
  capability: extensions.io.modelcontextprotocol/tasks
  observe: fixture
  rule: A task whose call ends in a JSON-RPC error is failed, and holds that error.
  spec:
    2026-07-28: https://github.com/modelcontextprotocol/ext-tasks/blob/e4345978/specification/draft/tasks.md#task-execution-errors
  test: A task that is known to end in an error is polled to its end. The tasks/get itself must succeed.
  fix: Set the status to failed, and return the error inside the task.

- id: tasks-ext.tool-error-means-completed
  level: MUST
  revisions: 2026-07-28..
  capability: extensions.io.modelcontextprotocol/tasks
  observe: fixture
  rule: A task whose tool result has isError set is completed, not failed.
  spec:
    2026-07-28: https://github.com/modelcontextprotocol/ext-tasks/blob/e4345978/specification/draft/tasks.md#task-execution-errors
  test: A task that is known to end with isError is polled to its end. Revision 2025-11-25 requires the opposite.
  fix: Mark every tool result as completed, and keep failed for JSON-RPC errors.

- id: tasks-ext.failed-has-message
  level: SHOULD
  revisions: 2026-07-28..
  capability: extensions.io.modelcontextprotocol/tasks
  observe: wire
  rule: A failed task has a statusMessage that explains the failure.
  spec:
    2026-07-28: https://github.com/modelcontextprotocol/ext-tasks/blob/e4345978/specification/draft/tasks.md#task-execution-errors
  test: Read from tasks/get. Any text passes.
  fix: Set statusMessage when you mark a task as failed.

- id: tasks-ext.terminal-is-final
  level: SHOULD
  revisions: 2026-07-28..
  capability: extensions.io.modelcontextprotocol/tasks
  observe: wire
  rule: A task that is completed, failed or cancelled keeps that status.
  spec:
    2026-07-28: https://github.com/modelcontextprotocol/ext-tasks/blob/e4345978/specification/draft/tasks.md#task-status
  test: Only polls sent after the final status was seen are compared. The task may expire, and then show as failed.
  fix: Refuse status changes to an ended task, also when cancelled work finishes later.

- id: tasks-ext.kept-until-ttl
  level: SHOULD
  revisions: 2026-07-28..
  capability: extensions.io.modelcontextprotocol/tasks
  observe: fixture
  rule: A task can be fetched until its ttlMs has passed.
  spec:
    2026-07-28: https://github.com/modelcontextprotocol/ext-tasks/blob/e4345978/specification/draft/tasks.md#task-polling
  test: A task is fetched well within its latest ttlMs. Cancelled tasks are exempt.
  fix: Keep each task for ttlMs after its creation, even once its result has been read.

- id: tasks-ext.input-required-has-requests
  level: MUST
  revisions: 2026-07-28..
  capability: extensions.io.modelcontextprotocol/tasks
  observe: wire
  rule: A task with the status input_required has its questions in inputRequests.
  spec:
    2026-07-28: https://github.com/modelcontextprotocol/ext-tasks/blob/e4345978/specification/draft/tasks.md#task-polling
  test: Read from tasks/get. Each entry must be an elicitation, sampling or roots request, and answered ones may linger briefly.
  fix: Return the open requests as an inputRequests map on the task.

- id: tasks-ext.input-requests-complete
  level: MUST
  revisions: 2026-07-28..
  capability: extensions.io.modelcontextprotocol/tasks
  observe: fixture
  rule: Every tasks/get lists all of a task's unanswered input requests.
  spec:
    2026-07-28: https://github.com/modelcontextprotocol/ext-tasks/blob/e4345978/specification/draft/tasks.md#task-polling
  test: A task with known questions is polled twice without answering. Asking one question at a time is allowed.
  fix: Keep a request in inputRequests until it is answered, not only until it is first shown.

- id: tasks-ext.input-needs-capability
  level: MUST
  revisions: 2026-07-28..
  capability: extensions.io.modelcontextprotocol/tasks
  observe: wire
  rule: A task asks only for input that the client's capabilities allow.
  spec:
    2026-07-28: basic/index#meta
  test: Reported for a kind of input that neither the creating call nor any poll declared.
  fix: Store the client's capabilities with the task, and check them before asking.

- id: tasks-ext.input-keys-unique
  level: MUST
  revisions: 2026-07-28..
  capability: extensions.io.modelcontextprotocol/tasks
  observe: wire
  rule: A key in a task's inputRequests is never used for a second request.
  spec:
    2026-07-28: https://github.com/modelcontextprotocol/ext-tasks/blob/e4345978/specification/draft/tasks.md#task-update-requests
  test: Reported when a key's request changes, or returns after it was answered and gone.
  fix: Number the keys with a counter that lasts as long as the task.

- id: tasks-ext.update-ack
  level: MUST
  revisions: 2026-07-28..
  capability: extensions.io.modelcontextprotocol/tasks
  observe: wire
  rule: A successful tasks/update returns an empty result with the resultType "complete".
  spec:
    2026-07-28: https://github.com/modelcontextprotocol/ext-tasks/blob/e4345978/specification/draft/tasks.md#task-update-requests
  test: Read from each result. It may have _meta, but no task state.
  fix: Return {"resultType":"complete"}, and let the client poll for the state.

- id: tasks-ext.update-ignores-stale-keys
  level: SHOULD
  revisions: 2026-07-28..
  capability: extensions.io.modelcontextprotocol/tasks
  observe: fixture
  rule: A tasks/update ignores responses to requests that are not open.
  spec:
    2026-07-28: https://github.com/modelcontextprotocol/ext-tasks/blob/e4345978/specification/draft/tasks.md#task-update-requests
  test: A response under an unknown key is sent along with the real answers, and must change nothing.
  fix: Apply only the responses whose keys are still open.

- id: tasks-ext.partial-update-keeps-waiting
  level: SHOULD
  revisions: 2026-07-28..
  capability: extensions.io.modelcontextprotocol/tasks
  observe: fixture
  rule: A task stays in input_required until all its open requests are answered.
  spec:
    2026-07-28: https://github.com/modelcontextprotocol/ext-tasks/blob/e4345978/specification/draft/tasks.md#task-update-requests
  test: One of two questions is answered. Refusing the partial update is allowed.
  fix: Resume the task only when no input request remains open.

- id: tasks-ext.cancel-ack
  level: MUST
  revisions: 2026-07-28..
  capability: extensions.io.modelcontextprotocol/tasks
  observe: wire
  rule: A tasks/cancel for a running task returns an empty result with the resultType "complete".
  spec:
    2026-07-28: https://github.com/modelcontextprotocol/ext-tasks/blob/e4345978/specification/draft/tasks.md#task-cancellation
  test: Read from each answer, where -32601 breaks it too. The task may keep running.
  fix: Handle tasks/cancel, and return {"resultType":"complete"} without the task's state.

- id: tasks-ext.get-unknown-id
  level: MUST
  revisions: 2026-07-28..
  capability: extensions.io.modelcontextprotocol/tasks
  observe: probe
  rule: A tasks/get for an unknown task gets error -32602.
  spec:
    2026-07-28: https://github.com/modelcontextprotocol/ext-tasks/blob/e4345978/specification/draft/tasks.md#protocol-errors
  test: An invented id is sent, with the extension declared.
  fix: Answer -32602 when no task has the id.

- id: tasks-ext.update-unknown-id
  level: SHOULD
  revisions: 2026-07-28..
  capability: extensions.io.modelcontextprotocol/tasks
  observe: probe
  rule: A tasks/update for an unknown task gets error -32602.
  spec:
    2026-07-28: https://github.com/modelcontextprotocol/ext-tasks/blob/e4345978/specification/draft/tasks.md#protocol-errors
  test: An invented id is sent, with the extension declared.
  fix: Look the task up before acknowledging, and answer -32602 if there is none.

- id: tasks-ext.cancel-unknown-id
  level: SHOULD
  revisions: 2026-07-28..
  capability: extensions.io.modelcontextprotocol/tasks
  observe: probe
  rule: A tasks/cancel for an unknown task gets error -32602.
  spec:
    2026-07-28: https://github.com/modelcontextprotocol/ext-tasks/blob/e4345978/specification/draft/tasks.md#protocol-errors
  test: An invented id is sent, with the extension declared.
  fix: Look the task up before acknowledging, and answer -32602 if there is none.

- id: tasks-ext.methods-need-capability
  level: MUST
  revisions: 2026-07-28..
  capability: extensions.io.modelcontextprotocol/tasks
  observe: probe
  rule: A tasks/get, tasks/update or tasks/cancel that does not declare the tasks extension gets error -32021.
  spec:
    2026-07-28: https://github.com/modelcontextprotocol/ext-tasks/blob/e4345978/specification/draft/tasks.md#protocol-errors
  test: Each is sent without the extension. A -32602 for an invented id gives no verdict.
  fix: Check the request's capabilities before looking the task up, and answer -32021.

- id: tasks-ext.listen-needs-capability
  level: MUST
  revisions: 2026-07-28..
  capability: extensions.io.modelcontextprotocol/tasks
  observe: probe
  rule: A subscriptions/listen with taskIds gets error -32021 if it does not declare the tasks extension.
  spec:
    2026-07-28: https://github.com/modelcontextprotocol/ext-tasks/blob/e4345978/specification/draft/tasks.md#task-status-notifications
  test: It is sent without the extension, and must not be acknowledged. Errors -32601 and -32602 give no verdict.
  fix: Check for the extension whenever the filter has taskIds, and answer -32021.

- id: tasks-ext.listen-ack-lists-tasks
  level: NOTE
  revisions: 2026-07-28..
  capability: extensions.io.modelcontextprotocol/tasks
  observe: wire
  rule: A subscription acknowledges only requested task ids, and reports only the tasks that it acknowledged.
  spec:
    2026-07-28: https://github.com/modelcontextprotocol/ext-tasks/blob/e4345978/specification/draft/tasks.md#task-status-notifications
  test: The requested, acknowledged and notified ids are compared. Acknowledging fewer, or none, is allowed.
  fix: List the accepted ids in the acknowledgment's taskIds, and notify for those alone.

- id: tasks-ext.notification-shape
  level: MUST
  revisions: 2026-07-28..
  capability: extensions.io.modelcontextprotocol/tasks
  observe: wire
  rule: A notifications/tasks holds the full task, as tasks/get would return it.
  spec:
    2026-07-28: https://github.com/modelcontextprotocol/ext-tasks/blob/e4345978/specification/draft/tasks.md#task-status-notifications
  test: Each one is validated, with the result, error or inputRequests that its status calls for.
  fix: Build the notification's params with the code that answers tasks/get.

- id: tasks-ext.name-header-checked
  level: SHOULD
  revisions: 2026-07-28..
  transports: [http]
  capability: extensions.io.modelcontextprotocol/tasks
  observe: probe
  rule: A task request whose Mcp-Name header and taskId disagree gets status 400 with error -32020.
  spec:
    2026-07-28: basic/transports/streamable-http#server-validation
  test: The header names another id. A -32602 for an invented id gives no verdict, and a missing header is not judged.
  fix: Compare Mcp-Name with params.taskId on tasks/get, tasks/update and tasks/cancel.

- id: tasks-ext.internal-error-code
  level: MUST
  revisions: 2026-07-28..
  capability: extensions.io.modelcontextprotocol/tasks
  observe: none
  rule: A task request that fails inside the server gets error -32603.
  spec:
    2026-07-28: https://github.com/modelcontextprotocol/ext-tasks/blob/e4345978/specification/draft/tasks.md#protocol-errors
  fix: Map unexpected exceptions in task handlers to -32603.
  unchecked: A client has no way to make a task request fail internally.

- id: tasks-ext.errors-informative
  level: NOTE
  revisions: 2026-07-28..
  capability: extensions.io.modelcontextprotocol/tasks
  observe: none
  rule: The error for a task request says what went wrong.
  spec:
    2026-07-28: https://github.com/modelcontextprotocol/ext-tasks/blob/e4345978/specification/draft/tasks.md#protocol-errors
  fix: Name the cause in the message, such as an unknown or expired task.
  unchecked: Whether a message is informative is a matter of opinion.

- id: tasks-ext.id-unguessable
  level: MUST
  revisions: 2026-07-28..
  capability: extensions.io.modelcontextprotocol/tasks
  observe: fixture
  rule: Task ids cannot be guessed or enumerated.
  spec:
    2026-07-28: https://github.com/modelcontextprotocol/ext-tasks/blob/e4345978/specification/draft/tasks.md#security-considerations
  test: Several tasks are created. Only repeats, plain counters and timestamps are reported.
  fix: Generate task ids from a cryptographically secure random source.

- id: tasks-ext.access-checked
  level: MUST
  revisions: 2026-07-28..
  transports: [http]
  capability: extensions.io.modelcontextprotocol/tasks
  observe: fixture
  rule: The server checks on every task request that the caller may access the task.
  spec:
    2026-07-28: https://github.com/modelcontextprotocol/ext-tasks/blob/e4345978/specification/draft/tasks.md#security-considerations
  test: A task that is declared private is asked for with no token and with another user's, who then cancels it. Any refusal passes, as does an acknowledgment with no effect.
  fix: Store the owner with the task, and compare it on get, update, cancel and listen.

- id: tasks-ext.result-method-removed
  level: SHOULD
  revisions: 2026-07-28..
  capability: extensions.io.modelcontextprotocol/tasks
  observe: probe
  rule: With the tasks extension, tasks/result is an unknown method and gets error -32601.
  spec:
    2026-07-28: https://modelcontextprotocol.io/seps/2663-tasks-extension#backward-compatibility
  test: It is sent with the extension declared. The server may still serve it under 2025-11-25.
  fix: Handle tasks/result only for 2025-11-25, and return results through tasks/get.

- id: tasks-ext.legacy-task-param-ignored
  level: SHOULD
  revisions: 2026-07-28..
  capability: extensions.io.modelcontextprotocol/tasks
  observe: fixture
  rule: With the tasks extension, the task parameter of tools/call is ignored.
  spec:
    2026-07-28: https://modelcontextprotocol.io/seps/2663-tasks-extension#backward-compatibility
  test: It is added to a call of a tool that is known to answer directly, and must change nothing.
  fix: Read the task parameter only for 2025-11-25.

- id: tasks-ext.legacy-capability-not-advertised
  level: SHOULD
  revisions: 2026-07-28..
  capability: extensions.io.modelcontextprotocol/tasks
  observe: wire
  rule: A server with the tasks extension does not list the old tasks capability in server/discover.
  spec:
    2026-07-28: https://modelcontextprotocol.io/seps/2663-tasks-extension#backward-compatibility
  test: Read from the discovery result. The old capability is allowed in a 2025-11-25 initialize result.
  fix: Declare capabilities.tasks only when answering initialize.

- id: tasks-ext.legacy-tasks-reachable
  level: NOTE
  revisions: 2026-07-28..
  capability: extensions.io.modelcontextprotocol/tasks
  observe: fixture
  rule: A task made under 2025-11-25 can still be fetched and cancelled by a client with only the old capability.
  spec:
    2026-07-28: https://modelcontextprotocol.io/seps/2663-tasks-extension#backward-compatibility
  test: Such a task is asked for under the newer revision, with the same credentials. A task tied to its session may be refused.
  fix: Let tasks/get and tasks/cancel reach old-style tasks without the extension being declared.
  unchecked: A server may tie an old task to its session, and no result shape is specified for it, so no answer is provably wrong.

- id: tasks-ext.inert-in-2025-11-25
  level: SHOULD
  revisions: 2025-11-25
  observe: fixture
  rule: The tasks extension has no effect under revision 2025-11-25.
  spec:
    2025-11-25: https://modelcontextprotocol.io/seps/2663-tasks-extension#backward-compatibility
  test: It is declared in initialize, and a call without the task parameter must not return a task.
  fix: Honour the extension only for requests of 2026-07-28 or later.
