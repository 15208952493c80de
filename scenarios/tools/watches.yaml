- rule: tools.name-length
  method: tools/list
  at: /result/tools/*/name
  when: &named {value: {$type: string}}
  expect: {$len: {$min: 1, $max: 128}}
  says: a name of 1 to 128 characters

- rule: tools.name-charset
  method: tools/list
  at: /result/tools/*/name
  when: *named
  expect: {$regex: "^[A-Za-z0-9_.-]*$"}
  says: a name of ASCII letters, digits, underscores, hyphens and dots

- rule: tools.name-unique
  method: tools/list
  at: /result/tools
  when: {value: {$type: array, $len: {$min: 1}}}
  expect: {$unique: /name}
  says: a name that no earlier tool has

- rule: tools.structured-text-fallback
  method: tools/call
  at: /result/content
  when:
    value: {$type: array}
    message.result: {structuredContent: {$absent: false, $not: null}, isError: {$not: true}}
  expect: {$contains: {type: text}}
  says: a text block beside structuredContent
