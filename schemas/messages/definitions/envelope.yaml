# JSON-RPC, and what MCP adds to every params and result whatever the method.

Message:
  members:
    jsonrpc: {const: "2.0"}

Id: {type: [string, integer]}

Call:
  extends: [Message]
  members:
    method: string
    params?: object

Request:
  extends: [Call]
  members:
    id: Id

Notification:
  extends: [Call]
  members:
    id?: {absent: no id on a notification}

ResultResponse:
  extends: [Message]
  members:
    id: Id
    result: Result
    error?: {absent: no error beside a result}

ErrorResponse:
  extends: [Message]
  members:
    # JSON-RPC wants null where the request's id could not be read; MCP wants it left out.
    id?: {type: [string, integer, "null"]}
    error: Error
    result?: {absent: no result beside an error}

Error:
  members:
    code: integer
    message: string
  switch: code
  cases:
    -32042 @2025-11-25:
      members:
        data: {members: {elicitations: [RequiredElicitation]}}
    -32021 @2026-07-28..:
      members:
        data: {members: {requiredCapabilities: ClientCapabilities}}
    -32022 @2026-07-28..:
      members:
        data: {members: {supported: [string], requested: string}}

RequestParams:
  members:
    _meta? @..2025-11-25: RequestMeta
    _meta @2026-07-28..: RequestMeta

RequestMeta:
  members:
    progressToken?: Id
    io.modelcontextprotocol/protocolVersion @2026-07-28..: string
    io.modelcontextprotocol/clientCapabilities @2026-07-28..: ClientCapabilities
    io.modelcontextprotocol/clientInfo? @2026-07-28..: Implementation
    io.modelcontextprotocol/logLevel? @2026-07-28..: LogLevel

NotificationParams:
  members:
    _meta?:
      members:
        io.modelcontextprotocol/subscriptionId? @2026-07-28..: Id

Result:
  members:
    resultType @2026-07-28..: string
    _meta?:
      members:
        io.modelcontextprotocol/serverInfo? @2026-07-28..: Implementation

EmptyResult: object
