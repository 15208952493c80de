# Cancellation, progress, logging, completion and subscriptions.

CancelledParams:
  members:
    # 2025-11-25 leaves it out only for tasks, which this notification must not cancel.
    requestId: Id
    reason?: string

ProgressParams:
  members:
    progressToken: Id
    progress: number
    total?: number
    message? @2025-03-26..: string

LogLevel: {enum: [debug, info, notice, warning, error, critical, alert, emergency]}

SetLevelParams @..2025-11-25:
  members:
    level: LogLevel

LogParams:
  members:
    level: LogLevel
    logger?: string
    data: any

CompleteParams:
  members:
    ref:
      switch: type
      cases:
        ref/prompt: Named
        ref/resource: UriParams
    argument: {members: {name: string, value: string}}
    context? @2025-06-18..:
      members:
        arguments?: {values: string}

CompleteResult:
  members:
    completion:
      members:
        values: {type: array, items: string, maxItems: 100}
        total?: number
        hasMore?: boolean

ListenParams @2026-07-28..:
  members:
    notifications:
      members:
        toolsListChanged?: boolean
        promptsListChanged?: boolean
        resourcesListChanged?: boolean
        resourceSubscriptions?: [string]

ListenResult @2026-07-28..:
  members:
    _meta:
      members:
        io.modelcontextprotocol/subscriptionId: Id
