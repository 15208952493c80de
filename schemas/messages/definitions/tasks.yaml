# Tasks as the core protocol had them. Later revisions move them to an extension.

WithTask:
  members:
    task? @2025-11-25: {members: {ttl?: number}}

TaskIdParams @2025-11-25:
  members:
    taskId: string

Task @2025-11-25:
  extends: [TaskIdParams]
  members:
    status: {enum: [working, input_required, completed, failed, cancelled]}
    statusMessage?: string
    createdAt: string
    lastUpdatedAt: string
    ttl: {type: [number, "null"]}
    pollInterval?: number

CreateTaskResult @2025-11-25:
  members:
    task: Task

ListTasksResult @2025-11-25:
  extends: [Page]
  members:
    tasks: [Task]
