# The handshake, discovery, and what each side declares.

InitializeParams @..2025-11-25:
  members:
    protocolVersion: string
    capabilities: ClientCapabilities
    clientInfo: Implementation

InitializeResult @..2025-11-25:
  extends: [ServerOffer]
  members:
    protocolVersion: string
    serverInfo: Implementation

DiscoverResult @2026-07-28..:
  extends: [ServerOffer, Cacheable]
  members:
    supportedVersions: [string]

ServerOffer:
  members:
    capabilities: ServerCapabilities
    instructions?: string

Implementation:
  extends: [Named, WithIcons]
  members:
    version: string
    description? @2025-11-25..: string
    websiteUrl? @2025-11-25..: string

Capabilities:
  members:
    experimental?: {values: object}
    extensions? @2026-07-28..: {values: object}

ChangingList:
  members:
    listChanged?: boolean

TaskOperations @2025-11-25:
  members:
    list?: object
    cancel?: object

ServerCapabilities:
  extends: [Capabilities]
  members:
    tools?: ChangingList
    prompts?: ChangingList
    resources?: {extends: [ChangingList], members: {subscribe?: boolean}}
    logging?: object
    completions? @2025-03-26..: object
    tasks? @2025-11-25:
      extends: [TaskOperations]
      members:
        requests?:
          members:
            tools?: {members: {call?: object}}

ClientCapabilities:
  extends: [Capabilities]
  members:
    roots? @..2025-11-25: ChangingList
    roots? @2026-07-28..: object
    sampling?:
      members:
        context? @2025-11-25..: object
        tools? @2025-11-25..: object
    elicitation? @2025-06-18..:
      members:
        form? @2025-11-25..: object
        url? @2025-11-25..: object
    tasks? @2025-11-25:
      extends: [TaskOperations]
      members:
        requests?:
          members:
            sampling?: {members: {createMessage?: object}}
            elicitation?: {members: {create?: object}}
