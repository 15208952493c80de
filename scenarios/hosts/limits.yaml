# What each rule of rules.yaml looks for. `at` starts from a tool; without it, every schema within inputSchema is read.
- rule: hosts.root-composition
  at: [/inputSchema/oneOf, /inputSchema/anyOf, /inputSchema/allOf]
  rejected: {$type: array}
  says: no oneOf, anyOf or allOf at the root of inputSchema

- rule: hosts.array-without-items
  rejected: {type: {$any: [array, {$type: array, $contains: array}]}, items: {$absent: true}}
  says: items beside the type array

- rule: hosts.name-characters
  at: /name
  rejected: {$regex: "[^A-Za-z0-9_-]"}
  says: a name of ASCII letters, digits, underscores and hyphens

- rule: hosts.name-with-server-name
  at: /name
  rejected: {$type: string, $len: {$min: 59}}
  says: a name that stays within 60 characters together with the server's

- rule: hosts.name-length
  at: /name
  rejected: {$type: string, $len: {$min: 65}}
  says: a name of at most 64 characters

- rule: hosts.boolean-property
  at: [/inputSchema/properties/*, /outputSchema/properties/*]
  rejected: true
  says: an object as the schema of a property

- rule: hosts.output-schema-draft-07
  at: /outputSchema/$schema
  rejected: {$regex: "json-schema\\.org/draft-07/"}
  says: an outputSchema in JSON Schema 2020-12

- rule: hosts.argument-name
  at: /inputSchema/properties
  rejected: {$type: object, $not: {$keys: {$regex: "^[A-Za-z0-9_.-]{1,64}$"}}}
  says: argument names of 1 to 64 ASCII letters, digits, underscores, dots and hyphens

- rule: hosts.local-reference
  rejected: {$$ref: {$regex: "^#/\\$defs/"}}
  says: an inputSchema without references into $defs

- rule: hosts.nullable-array
  rejected: {type: {$type: array, $all: [$contains: array, $contains: "null"]}}
  says: the type array alone

- rule: hosts.empty-enum-value
  rejected: {enum: {$type: array, $contains: ""}}
  says: an enum without the empty string

- rule: hosts.no-properties
  at: /inputSchema
  rejected: {type: object, properties: {$absent: true}}
  says: a properties member, which may be empty
