# The blocks of tool results, prompts and sampling messages.

Content:
  switch: type
  cases:
    text: Text
    image: Media
    audio @2025-03-26..: Media
    resource: EmbeddedResource
    resource_link @2025-06-18..: Resource

Annotated:
  members:
    annotations?:
      members:
        audience?: [Role]
        priority?: Priority
        lastModified? @2025-06-18..: string

Text:
  extends: [Annotated, WithMeta]
  members:
    text: string

Media:
  extends: [Annotated, WithMeta]
  members:
    data: string
    mimeType: string

EmbeddedResource:
  extends: [Annotated, WithMeta]
  members:
    resource: ResourceContents
