- name: schema-with-unknown-type
  about: Gives an argument of a tool on the last page the type "text".
  trips: [schema.embedded-valid, schema.embedded-valid-legacy]
  steps:
    - {on: send, at: result/tools/*, where: {name: test_filler_5}, set: {inputSchema/properties/note/type: text}}

- name: schema-required-as-flag
  about: Marks an argument with "required":true, as draft-03 did.
  trips: [schema.embedded-valid, schema.embedded-valid-legacy]
  steps:
    - {on: send, at: result/tools/*, where: {name: test_echo}, set: {inputSchema/properties/text/required: true}}

- name: schema-dangling-ref
  about: Refers to a definition that is not in the schema.
  trips: [schema.embedded-valid, schema.embedded-valid-legacy]
  steps:
    - on: send
      at: result/tools/*
      where: {name: test_filler_2}
      set: {inputSchema/properties/places: {type: array, items: {$ref: "#/$defs/Place"}}}

- name: schema-older-dialect-unnamed
  about: Writes a tuple in the manner of draft-07, without naming that dialect.
  trips: [schema.embedded-valid]
  revisions: 2025-11-25..
  steps:
    - on: send
      at: result/tools/*
      where: {name: test_filler_1}
      set: {inputSchema/properties/pair: {type: array, items: [type: string, type: integer]}}

- name: output-schema-invalid
  about: Writes a bound of an output schema as a string.
  trips: [schema.embedded-valid, schema.embedded-valid-legacy]
  revisions: 2025-06-18..
  steps:
    - {on: send, at: result/tools/*/outputSchema/properties/temperature, set: {minimum: "-273"}}

- name: form-schema-invalid
  about: Gives the fields of its forms a pattern that is a number.
  trips: [schema.embedded-valid]
  revisions: 2025-11-25..
  steps:
    - {on: send, at: params/requestedSchema/properties/*, set: {pattern: 1}}
    - {on: send, at: result/inputRequests/*/params/requestedSchema/properties/*, set: {pattern: 1}}

- name: output-schema-without-type
  about: Lists an output schema that has only an id and a description, and returns no structured content for it.
  trips: [schema.messages-match, tools.structured-present]
  revisions: 2025-06-18..2025-11-25
  steps:
    - on: send
      at: result/tools/*
      where: {name: test_simple_text}
      set: {outputSchema: {$id: "https://example.com/text", description: Some text}}

- name: schemas-in-draft-07
  about: Names draft-07 in a schema.
  trips: [schema.prefer-2020-12]
  with: [draft-07-schema]

- name: default-dialect-ignored
  about: Ignores prefixItems in a schema that names no dialect, as a draft-07 validator does.
  trips: [schema.default-dialect-applied]
  steps:
    - on: receive
      where: {params: {name: test_schema_default_dialect, arguments: {pair: {$type: array}}}}
      set: {params/arguments/pair: [a, 1]}

- name: declared-dialect-ignored
  about: Ignores the array form of items in a schema that names draft-07.
  trips: [schema.declared-dialect-applied]
  also: [schema.prefer-2020-12]
  with: [draft-07-schema]
  steps:
    - on: receive
      where: {params: {name: test_schema_draft_07, arguments: {pair: {$type: array}}}}
      set: {params/arguments/pair: [a, 1]}

- name: unresolved-ref-accepts-all
  about: Takes a reference that it cannot resolve for a schema that accepts everything.
  trips: [schema.unresolved-ref-rejected]
  steps:
    - {on: send, when: {request: {params: {name: test_schema_unresolved_ref}}}, remove: result/isError}

- name: unusual-schemas
  about: Publishes schemas that are rare but valid.
  server:
    tools:
      - name: test_unusual_schema
        inputSchema:
          type: object
          x-vendor: {type: 7, $ref: "#/nowhere"}
          definitions: {"a/b c": {type: [string, "null"], format: colour, pattern: '(?<=a)\p{Unheard}\8'}}
          properties:
            escaped: {$ref: "#/definitions/a~1b%20c"}
            tree: {type: array, items: {$ref: "#"}}
            remote: {$ref: "https://schemas.invalid/other.json#/$defs/missing"}
            $ref: {const: {$ref: "#/nowhere"}}
          required: [unlisted]
          oneOf: [required: [tree], required: [remote]]
      - name: test_draft_04_schema
        revisions: ..2025-06-18
        inputSchema: {type: object, properties: {size: {minimum: 0, exclusiveMinimum: true}}}
      - name: test_own_dialect
        revisions: ..2025-06-18
        inputSchema: {$schema: "https://schemas.invalid/dialect", type: object, properties: {a: {type: text}}}
