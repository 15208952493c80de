# Where our verdict differs from that of the published schema.json, and why.
#
# `sites` are places in the published definitions (`*` is a wildcard), and `changes` are the mutations of
# mutate.rs, `add` (a further member, set to null) or `revision` (a message made for another revision).
# Every revision, site and change named here must still occur.

schemas:
  - reason: >-
      JSON-RPC wants a null id when the request's could not be read, MCP's prose wants none,
      and no schema allows both.
    we: accept
    sites: ["*Error/id", JSONRPCErrorResponse/id]
    changes: ["null"]

  - reason: The HTTP prose allows an error without an id, which the schemas only follow from 2025-11-25.
    we: accept
    revisions: ..2025-06-18
    sites: [JSONRPCError/id, Client error, Server error]
    changes: [delete, revision]

  - reason: These are numbers in schema.ts, which prevails; schema.json made them integers.
    we: accept
    sites:
      - CompleteResult/completion/total
      - CreateMessageRequest/params/maxTokens
      - CreateMessageRequestParams/maxTokens
      - ElicitResult/content/{}
      - Resource/size
      - ResourceLink/size
      - StringSchema/minLength
      - StringSchema/maxLength
      - "*MultiSelectEnumSchema/minItems"
      - "*MultiSelectEnumSchema/maxItems"
      - Task/pollInterval
      - Task/ttl
      - TaskMetadata/ttl
    changes: [fraction]

  - reason: JSONValue has null and fractions in schema.ts; schema.json lost both.
    we: accept
    revisions: 2026-07-28
    sites: ["JSONObject/{}", "JSONValue/[]"]
    changes: ["null", fraction]

  - reason: JSON-RPC forbids a response to have both result and error; the schemas leave it open.
    we: reject
    sites: [message/error, message/result, "*Error/result", JSONRPCErrorResponse/result]
    changes: [add]

  - reason: The prose forbids an id on a notification; the schemas leave it open.
    we: reject
    sites: ["*Notification/id"]
    changes: [add]

  - reason: schema.ts limits a completion to 100 values in a comment, which schema.json enforces only later.
    we: reject
    revisions: ..2025-11-25
    sites: [CompleteResult/completion/values]
    changes: [101 items]

  - reason: >-
      schema.ts requires requestId of every cancellation but a task's, and tasks must be cancelled
      with tasks/cancel instead.
    we: reject
    revisions: 2025-11-25
    sites: [CancelledNotificationParams/requestId, CancelledNotification/params]
    changes: [delete, object]

  - reason: schema.ts requires one of inputRequests and requestState in a comment.
    we: reject
    revisions: 2026-07-28
    sites: [InputRequiredResult/requestState]
    changes: [delete]

  - reason: >-
      The prose reserves _meta for an object of metadata; these four params are the only ones
      whose definitions do not inherit it.
    we: reject
    revisions: 2025-11-25
    sites:
      - GetTaskRequest/params/_meta
      - GetTaskPayloadRequest/params/_meta
      - CancelTaskRequest/params/_meta
      - ElicitationCompleteNotification/params/_meta
    changes: [add]

  - reason: &broken-choice >-
      A broken choice in an elicitation form passes the published union as a free text field
      with an extra member.
    we: reject
    revisions: 2025-06-18..
    sites:
      - "*EnumSchema/enum"
      - "*EnumSchema/enum/[]"
      - "*EnumSchema/enumNames"
      - "*EnumSchema/enumNames/[]"
      - StringSchema/enum
    changes: [add, "null", boolean, string, integer, negative, whole, fraction, object, array]

  - reason: *broken-choice
    we: reject
    revisions: 2025-11-25..
    sites:
      - TitledSingleSelectEnumSchema/oneOf
      - TitledSingleSelectEnumSchema/oneOf/[]
      - TitledSingleSelectEnumSchema/oneOf/[]/const
      - TitledSingleSelectEnumSchema/oneOf/[]/title
      - StringSchema/oneOf
    changes: [add, delete, "null", boolean, string, integer, negative, whole, fraction, object, array]

examples:
  ReadResourceResultResponse/read-resource-result-response.json:
    reason: >-
      It lacks the caching hints that ReadResourceResult requires, and passes the published
      union only as an InputRequiredResult.
    defects: [/result/ttlMs, /result/cacheScope]
