- rule: content.prompt-media-base64
  method: prompts/get
  at: &prompt-blocks /result/messages/*/content
  when: &has-data {value: {type: {$any: [image, audio]}, data: {$type: string}}}
  expect: {data: {$format: base64}}

- rule: content.prompt-media-mime
  method: prompts/get
  at: *prompt-blocks
  when: &has-type {value: {type: {$any: [image, audio]}, mimeType: {$type: string}}}
  expect: {mimeType: {$format: media-type}}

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
  expect: {mimeType: {$format: media-type}}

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
  expect: {resource: {mimeType: {$format: media-type}}}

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
  expect: {$format: iso-8601}
