- name: null-next-cursor
  about: Ends its tool list with a null cursor instead of none.
  trips: [schema.messages-match]
  steps:
    - on: send
      where: {result: {tools: {$type: array}, nextCursor: {$absent: true}}}
      set: {result/nextCursor: null}

- name: null-optional-members
  about: Writes null for the _meta of its prompt lists, and for the instructions that it does not have.
  trips: [schema.messages-match]
  revisions: ..2025-11-25
  steps:
    - {on: send, where: {result: {prompts: {$type: array}}}, set: {result/_meta: null}}
    - {on: send, where: {result: {serverInfo: {}}}, set: {result/instructions: null}}

- name: draft-07-schema
  about: Has a tool whose schema names draft-07, and judges its arguments by that dialect.
  also: [schema.prefer-2020-12]
  server:
    tools:
      - name: test_schema_draft_07
        description: Takes a string and an integer as a pair, by a draft-07 schema
        revisions: 2025-11-25..
        inputSchema:
          $schema: http://json-schema.org/draft-07/schema#
          type: object
          properties: {pair: {type: array, items: [type: string, type: integer]}}
          required: [pair]
