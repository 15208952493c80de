- rule: errors.message-concise
  any_era: true
  at: /error/message
  when: {value: {$type: string}}
  expect: {$len: {$max: 1000}, $not: {$regex: '\S\s*\n\s*\S.*\n\s*\S'}}
  says: one short sentence, with any detail in data

- rule: errors.jsonrpc-reserved-range
  any_era: true
  at: /error/code
  when: {value: {$type: integer}}
  expect: {$any: [$max: -32769, $min: -32099, $in: [-32700, -32600, -32601, -32602, -32603]]}
  says: no code from -32768 to -32100 but the five that JSON-RPC defines

- rule: errors.mcp-range-undefined
  at: /error/code
  when: {value: {$type: integer, $not: -32042}}
  expect: {$not: {$min: -32099, $max: -32023}}
  says: no code from -32099 to -32020 but -32020, -32021 and -32022

- rule: errors.retired-codes
  at: /error/code
  expect: {$not: {$in: [-32002, -32042]}}
  says: neither -32002 nor -32042, which this revision has retired
