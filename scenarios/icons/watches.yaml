- rule: icons.src-form
  kind: response
  at: &icons
    - /result/serverInfo/icons/*
    - /result/_meta/io.modelcontextprotocol~1serverInfo/icons/*
    - /result/tools/*/icons/*
    - /result/prompts/*/icons/*
    - /result/resources/*/icons/*
    - /result/resourceTemplates/*/icons/*
    - /result/content/*/icons/*
    - /result/messages/*/content/icons/*
  when: {value.src: {$type: string}}
  expect:
    src: {$regex: '(?i)^(https?://[^\s/?#]|data:[^,]*;base64,)'}
  says: an http or https URL, or a base64 data URI

- rule: icons.sizes-format
  kind: response
  at: *icons
  when: {value.sizes: {$type: array, $len: {$min: 1}, $each: {$type: string}}}
  expect:
    sizes: {$each: {$regex: '(?i)^([0-9]+x[0-9]+|any)$'}}
  says: a size such as "48x48", or "any"
