ListToolsResult:
  extends: [Page]
  members:
    tools: [Tool]

Tool:
  extends: [Listed]
  members:
    inputSchema: ObjectSchema
    outputSchema? @2025-06-18..2025-11-25: ObjectSchema
    outputSchema? @2026-07-28..: WithDialect
    annotations? @2025-03-26..:
      members:
        title?: string
        readOnlyHint?: boolean
        destructiveHint?: boolean
        idempotentHint?: boolean
        openWorldHint?: boolean
    execution? @2025-11-25:
      members:
        taskSupport?: {enum: [forbidden, optional, required]}

WithDialect:
  members:
    $schema? @2025-11-25..: string

ObjectSchema:
  extends: [WithDialect]
  members:
    type: {const: object}
    properties? @..2025-11-25: {values: object}
    required? @..2025-11-25: [string]

CallToolParams:
  extends: [WithTask, WithInput]
  members:
    name: string
    arguments?: object

CallToolResult:
  members:
    content: [Content]
    isError?: boolean
    # Any JSON value from 2026-07-28.
    structuredContent? @2025-06-18..2025-11-25: object
