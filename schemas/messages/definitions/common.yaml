# Groups of members that several topics share.

Named:
  members:
    name: string
    title? @2025-06-18..: string

WithMeta:
  members:
    _meta? @2025-06-18..: object

WithIcons:
  members:
    icons? @2025-11-25..:
      - members:
          src: string
          mimeType?: string
          sizes?: [string]
          theme?: {enum: [light, dark]}

# A tool, prompt, resource or resource template.
Listed:
  extends: [Named, WithIcons, WithMeta]
  members:
    description?: string

PageParams:
  members:
    cursor?: string

Cacheable:
  members:
    ttlMs @2026-07-28..: {type: integer, minimum: 0}
    cacheScope @2026-07-28..: {enum: [public, private]}

Page:
  extends: [Cacheable]
  members:
    nextCursor?: string

Role: {enum: [user, assistant]}

Priority: {type: number, minimum: 0, maximum: 1}
