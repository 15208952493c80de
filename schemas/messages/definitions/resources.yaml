ListResourcesResult:
  extends: [Page]
  members:
    resources: [Resource]

ListTemplatesResult:
  extends: [Page]
  members:
    resourceTemplates: [ResourceTemplate]

Resource:
  extends: [Listed, Annotated]
  members:
    uri: string
    mimeType?: string
    size?: number

ResourceTemplate:
  extends: [Listed, Annotated]
  members:
    uriTemplate: string
    mimeType?: string

UriParams:
  members:
    uri: string

ReadResourceParams:
  extends: [UriParams, WithInput]

ReadResourceResult:
  extends: [Cacheable]
  members:
    contents: [ResourceContents]

ResourceContents:
  extends: [WithMeta]
  members:
    uri: string
    mimeType?: string
  either:
    text: {members: {text: string}}
    blob: {members: {blob: string}}
