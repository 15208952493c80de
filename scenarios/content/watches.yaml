- rule: content.prompt-media-base64
  method: prompts/get
  at: &prompt-blocks /result/messages/*/content
  when: &has-data {value: {type: {$any: [image, audio]}, data: {$type: string}}}
  expect: {data: {$format: base64}}

- rule: content.prompt-media-mime
  method: prompts/get
  at: *prompt-blocks
  when: &has-type {value: {type: {$any: [image, audio]}, mimeType: {$type: string}}}
  expect:
    mimeType: &media-type {$regex: '^[A-Za-z0-9][[:word:]!#$&^.+-]*/[A-Za-z0-9][[:word:]!#$&^.+-]*\s*(;.*)?$'}
  says: &full-type a MIME type with a type and a subtype

# A sampling message holds a block or a list of them, and a tool result among those holds more.
- rule: content.media-base64
  method: &carriers [tools/call, prompts/get, resources/read, sampling/createMessage]
  at: &other-blocks
    - /result/content/*
    - /params/messages/*/content
    - /params/messages/*/content/*
    - /params/messages/*/content/content/*
    - /params/messages/*/content/*/content/*
    - /result/inputRequests/*/params/messages/*/content
    - /result/inputRequests/*/params/messages/*/content/*
    - /result/inputRequests/*/params/messages/*/content/content/*
    - /result/inputRequests/*/params/messages/*/content/*/content/*
  when: *has-data
  expect: {data: {$format: base64}}

- rule: content.mime-well-formed
  method: *carriers
  at: *other-blocks
  when: *has-type
  expect: {mimeType: *media-type}
  says: *full-type

- rule: content.prompt-embedded-uri
  method: prompts/get
  at: *prompt-blocks
  when:
    value: {type: resource, resource: {uri: {$type: string, $not: {$in: "${request.params.arguments}"}}}}
  expect: {resource: {uri: {$format: uri}}}

- rule: content.prompt-embedded-mime
  method: prompts/get
  at: *prompt-blocks
  when: {value: {type: resource, resource: {$type: object}}}
  expect: {resource: {mimeType: *media-type}}
  says: *full-type

- rule: content.last-modified-iso8601
  method: [resources/list, resources/templates/list, tools/call, prompts/get, sampling/createMessage]
  at:
    - /result/resources/*/annotations/lastModified
    - /result/resourceTemplates/*/annotations/lastModified
    - /result/content/*/annotations/lastModified
    - /result/content/*/resource/annotations/lastModified
    - /result/messages/*/content/annotations/lastModified
    - /result/messages/*/content/resource/annotations/lastModified
    - /params/messages/*/content/annotations/lastModified
    - /result/inputRequests/*/params/messages/*/content/annotations/lastModified
  when: {value: {$type: string}}
  expect:
    $regex: |
      (?xi-u)^ ([+-]\d+)? \d{4}
      ( -? (0[1-9]|1[0-2]) (-? (0[1-9]|[12]\d|3[01]))?  # a calendar date,
      | -? W[0-5]\d (-? [1-7])?                         # a week date
      | -? [0-3]\d\d )?                                 # or an ordinal date
      ( T ([01]\d|2[0-4]) (:? [0-5]\d (:? ([0-5]\d|60))?)? ([.,]\d+)? (Z | [+-]\d\d (:? \d\d)?)? )? $
  says: an ISO 8601 date or timestamp
