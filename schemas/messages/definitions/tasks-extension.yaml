# The io.modelcontextprotocol/tasks extension. It is a draft, so no method of a revision names these definitions, and
# what departs from them is reported under the extension's own rules.

ExtensionTask @2026-07-28..:
  members:
    taskId: string
    status: {enum: [working, input_required, completed, failed, cancelled]}
    statusMessage?: string
    createdAt: string
    lastUpdatedAt: string
    ttlMs: {type: [integer, "null"]}
    pollIntervalMs?: integer

DetailedTask @2026-07-28..:
  extends: [ExtensionTask]
  switch: status
  cases:
    input_required: {members: {inputRequests: {values: InputRequest}}}
    completed: {members: {result: object}}
    failed: {members: {error: {members: {code: integer, message: string}}}}
