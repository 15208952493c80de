# Every method, who sends it, and the definitions of its body. One with a `result` is a request.
# docs/schemas.md explains the notation.

initialize @..2025-11-25: {from: client, params: InitializeParams, result: InitializeResult}
notifications/initialized @..2025-11-25: {from: client}
server/discover @2026-07-28..: {from: client, result: DiscoverResult}
ping @..2025-11-25: {from: both, result: EmptyResult}

notifications/cancelled: {from: both, params: CancelledParams}
notifications/progress:
  from @..2025-11-25: both
  from @2026-07-28..: server
  params: ProgressParams
logging/setLevel @..2025-11-25: {from: client, params: SetLevelParams, result: EmptyResult}
notifications/message: {from: server, params: LogParams}
completion/complete: {from: client, params: CompleteParams, result: CompleteResult}
subscriptions/listen @2026-07-28..: {from: client, params: ListenParams, result: ListenResult}
notifications/subscriptions/acknowledged @2026-07-28..: {from: server, params: ListenParams}

tools/list: {from: client, params: PageParams, result: ListToolsResult}
tools/call:
  from: client
  params: CallToolParams
  result: CallToolResult
  task @2025-11-25: true
  inputRequired @2026-07-28..: true
notifications/tools/list_changed: {from: server}

prompts/list: {from: client, params: PageParams, result: ListPromptsResult}
prompts/get:
  from: client
  params: GetPromptParams
  result: GetPromptResult
  inputRequired @2026-07-28..: true
notifications/prompts/list_changed: {from: server}

resources/list: {from: client, params: PageParams, result: ListResourcesResult}
resources/templates/list: {from: client, params: PageParams, result: ListTemplatesResult}
resources/read:
  from: client
  params: ReadResourceParams
  result: ReadResourceResult
  inputRequired @2026-07-28..: true
resources/subscribe @..2025-11-25: {from: client, params: UriParams, result: EmptyResult}
resources/unsubscribe @..2025-11-25: {from: client, params: UriParams, result: EmptyResult}
notifications/resources/updated: {from: server, params: UriParams}
notifications/resources/list_changed: {from: server}

# From 2026-07-28 these three requests travel inside results: see InputRequest.
sampling/createMessage @..2025-11-25:
  from: server
  params: SamplingParams
  result: SamplingResult
  task @2025-11-25: true
elicitation/create @2025-06-18..2025-11-25:
  from: server
  params: ElicitParams
  result: ElicitResult
  task @2025-11-25: true
roots/list @..2025-11-25: {from: server, result: ListRootsResult}
notifications/roots/list_changed @..2025-11-25: {from: client}
notifications/elicitation/complete @2025-11-25: {from: server, params: ElicitationCompleteParams}

tasks/get @2025-11-25: {from: both, params: TaskIdParams, result: Task}
tasks/cancel @2025-11-25: {from: both, params: TaskIdParams, result: Task}
tasks/list @2025-11-25: {from: both, params: PageParams, result: ListTasksResult}
# The real shape is that of the request that began the task, which this exchange does not name.
tasks/result @2025-11-25: {from: both, params: TaskIdParams, result: EmptyResult}
notifications/tasks/status @2025-11-25: {from: both, params: Task}
