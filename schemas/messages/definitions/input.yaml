# Multi round-trip requests: the server asks in a result, and the client answers in a retry.

InputRequiredResult @2026-07-28..:
  members:
    inputRequests?: {values: InputRequest}
    requestState?: string
  either:
    inputRequests: any
    requestState: any

InputRequest @2026-07-28..:
  switch: method
  cases:
    sampling/createMessage: {members: {params: SamplingParams}}
    elicitation/create: {members: {params: ElicitParams}}
    roots/list: {members: {params?: WithMeta}}

WithInput:
  members:
    inputResponses? @2026-07-28..: {values: InputResponse}
    requestState? @2026-07-28..: string

InputResponse @2026-07-28..:
  either:
    action: ElicitResult
    roots: ListRootsResult
    model: SamplingResult
