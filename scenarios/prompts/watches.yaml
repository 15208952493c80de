- rule: prompts.name-unique
  kind: response
  method: prompts/list
  at: /result/prompts
  when: {value: {$type: array, $len: {$min: 1}}}
  expect: {$unique: /name}
  says: a name that no other prompt on the page has
