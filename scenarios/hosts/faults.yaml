- name: within-host-limits
  about: Has one tool, which comes close to each limit of hosts and exceeds none.
  server:
    fixtures: false
    filler_tools: 0
    tools:
      - name: a-name_of_58_characters_xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
        text: Done
        inputSchema:
          type: object
          properties:
            a.b-c: {anyOf: [{type: array, items: {type: string}}, type: "null"]}
            type: {enum: [array], default: array}
            oneOf: {type: object, default: {type: array, enum: [""]}, properties: {"any[name]": true}}

- name: alternatives-at-root
  about: Demands one of two arguments with anyOf at the root of a schema.
  trips: [hosts.root-composition]
  with: [within-host-limits]
  server:
    tools:
      - name: find
        inputSchema: {type: object, properties: {id: {}, name: {}}, anyOf: [required: [id], required: [name]]}

- name: nested-array-without-items
  about: Has an array of arrays, and says nothing of what the inner ones hold.
  trips: [hosts.array-without-items]
  with: [within-host-limits]
  server:
    tools:
      - name: plot
        inputSchema: {type: object, properties: {rows: {type: array, items: {type: array}}}}

- name: dotted-tool-name
  about: Has a dot in the name of a tool.
  trips: [hosts.name-characters]
  with: [within-host-limits]
  server:
    tools:
      - name: files.read
        inputSchema: {type: object, properties: {}}

- name: tool-name-of-59
  about: Has a tool whose name is 59 characters long.
  trips: [hosts.name-with-server-name]
  with: [within-host-limits]
  server:
    tools:
      - name: nnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnn
        inputSchema: {type: object, properties: {}}

- name: tool-name-of-65
  about: Has a tool whose name is 65 characters long.
  trips: [hosts.name-length]
  also: [hosts.name-with-server-name]
  with: [within-host-limits]
  server:
    tools:
      - name: nnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnn
        inputSchema: {type: object, properties: {}}

- name: true-as-property
  about: Writes true for an argument that may be anything.
  trips: [hosts.boolean-property]
  revisions: 2026-07-28..
  with: [within-host-limits]
  server:
    tools:
      - name: store
        inputSchema: {type: object, properties: {value: true}}

- name: output-schema-in-draft-07
  about: Names draft-07 in an output schema.
  trips: [hosts.output-schema-draft-07]
  also: [schema.prefer-2020-12]
  revisions: 2025-06-18..
  with: [within-host-limits]
  server:
    tools:
      - name: count
        inputSchema: {type: object, properties: {}}
        outputSchema: {$schema: "http://json-schema.org/draft-07/schema#", type: object}

- name: brackets-in-argument-name
  about: Names an argument as a query string would.
  trips: [hosts.argument-name]
  with: [within-host-limits]
  server:
    tools:
      - name: search
        inputSchema: {type: object, properties: {"filter[name]": {type: string}}}

- name: reference-in-alternatives
  about: Refers to a definition from within anyOf.
  trips: [hosts.local-reference]
  with: [within-host-limits]
  server:
    tools:
      - name: ship
        inputSchema: {type: object, properties: {to: {anyOf: [$ref: "#/$defs/place", type: "null"]}}, $defs: {place: {type: string}}}

- name: array-or-null
  about: Gives an argument the types array and null.
  trips: [hosts.nullable-array]
  with: [within-host-limits]
  server:
    tools:
      - name: tag
        inputSchema: {type: object, properties: {tags: {type: [array, "null"], items: {type: string}}}}

- name: empty-string-in-enum
  about: Lets the empty string stand for no choice.
  trips: [hosts.empty-enum-value]
  with: [within-host-limits]
  server:
    tools:
      - name: sort
        inputSchema: {type: object, properties: {order: {enum: ["", up, down]}}}

- name: schema-without-properties
  about: Describes a tool without arguments by the type object alone.
  trips: [hosts.no-properties]
  with: [within-host-limits]
  server:
    tools:
      - name: now
        inputSchema: {type: object}
