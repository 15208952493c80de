- id: progress.token-from-request
  level: MUST
  observe: wire
  rule: A progress notification carries a token that the client gave in a request.
  spec:
    2024-11-05: basic/utilities/progress#behavior-requirements
    2026-07-28: basic/patterns/progress#behavior-requirements
  test: Tokens are compared by type and value. Sending no progress is allowed.
  fix: Copy _meta.progressToken unchanged, and send no progress for a request without one.
  needs_tool_call: true

- id: progress.increases
  level: MUST
  observe: wire
  rule: The progress value rises with every notification for a request.
  spec:
    2024-11-05: basic/utilities/progress#progress-flow
    2026-07-28: basic/patterns/progress#progress-flow
  test: An equal value breaks it. Fractions, any starting value and a changing total are allowed.
  fix: Send a notification only when progress is greater than the last value sent.
  needs_tool_call: true

- id: progress.stops-after-completion
  level: MUST
  observe: wire
  rule: Progress for a request stops once it is answered.
  spec:
    2024-11-05: basic/utilities/progress#implementation-notes
    2026-07-28: basic/patterns/progress#implementation-notes
  test: Judged where the order is certain, on stdio or within one stream. A 2025-11-25 task may report progress after its handle is returned.
  fix: Stop the progress reporter, and wait for it, before sending the response.
  needs_tool_call: true

- id: progress.task-keeps-token
  level: MUST
  revisions: 2025-11-25
  capability: tasks
  observe: wire
  rule: A task reports progress under the token of the request that created it.
  spec:
    2025-11-25: basic/utilities/progress#behavior-requirements
  test: Judged for notifications that can be traced to the task. Sending no progress is allowed.
  fix: Store the request's progressToken with the task, and use it until the task ends.
  replaces: [progress.token-from-request]

- id: progress.task-stops-at-terminal
  level: MUST
  revisions: 2025-11-25
  capability: tasks
  observe: wire
  rule: Progress for a task stops once it is completed, failed or cancelled.
  spec:
    2025-11-25: basic/utilities/progress#behavior-requirements
  test: Judged after the server has reported the final status on the same channel.
  fix: Stop the progress reporter before setting the task's final status.

- id: progress.own-token-unique
  level: MUST
  revisions: 2024-11-05..2025-11-25
  observe: wire
  rule: A progress token on a server's request is a string or an integer that no other open request has.
  spec:
    2024-11-05: basic/utilities/progress#progress-flow
  test: Read from the server's own requests. A token may be reused after its request ends.
  fix: Use the request's id as its progress token.
  needs_tool_call: true

- id: progress.message-readable
  level: NOTE
  revisions: 2025-03-26..
  observe: none
  rule: A progress message is relevant and written for people.
  spec:
    2025-03-26: basic/utilities/progress#progress-flow
    2026-07-28: basic/patterns/progress#progress-flow
  fix: Describe the current step in a few plain words, or leave message out.
  unchecked: Whether a text is useful is a matter of opinion.

- id: progress.rate-limited
  level: NOTE
  observe: none
  rule: Progress notifications do not flood the client.
  spec:
    2024-11-05: basic/utilities/progress#implementation-notes
    2026-07-28: basic/patterns/progress#implementation-notes
  fix: Keep a minimum interval between progress notifications.
  unchecked: The specification lets the server choose how often to report.
