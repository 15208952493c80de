SamplingParams:
  extends: [WithTask]
  members:
    messages: [SamplingMessage]
    maxTokens: number
    systemPrompt?: string
    temperature?: number
    stopSequences?: [string]
    includeContext?: {enum: [none, thisServer, allServers]}
    metadata?: object
    modelPreferences?:
      members:
        hints?:
          - members: {name?: string}
        costPriority?: Priority
        speedPriority?: Priority
        intelligencePriority?: Priority
    tools? @2025-11-25..: [Tool]
    toolChoice? @2025-11-25..:
      members:
        mode?: {enum: [auto, required, none]}

SamplingResult:
  extends: [SamplingMessage]
  members:
    model: string
    stopReason?: string

SamplingMessage:
  members:
    role: Role
    content @..2025-06-18: SamplingContent
    content @2025-11-25..: {oneOrMany: SamplingContent}
    _meta? @2025-11-25..: object

SamplingContent:
  switch: type
  cases:
    text: Text
    image: Media
    audio @2025-03-26..: Media
    tool_use @2025-11-25..:
      extends: [WithMeta]
      members: {id: string, name: string, input: object}
    tool_result @2025-11-25..:
      extends: [CallToolResult, WithMeta]
      members: {toolUseId: string}
