# Not rules of the specification: legal tool definitions that hosts are reported to reject. Each `spec` is such a report.
- id: hosts.root-composition
  level: NOTE
  capability: tools
  observe: probe
  rejected_by: [Anthropic API, Claude Code, Bedrock]
  rule: An inputSchema has no oneOf, anyOf or allOf at its root.
  spec:
    2024-11-05: https://github.com/makenotion/notion-mcp-server/issues/341
  test: The root of each listed inputSchema is read. The API refuses the whole request, and so all tools.
  fix: Move the alternatives into a property, or make a tool of each.

- id: hosts.array-without-items
  level: NOTE
  capability: tools
  observe: probe
  rejected_by: [OpenAI API, VS Code, Gemini API]
  rule: Every array in an inputSchema has items.
  spec:
    2024-11-05: https://github.com/digitalocean-labs/mcp-digitalocean/pull/266
  test: Each listed inputSchema is read, at every depth.
  fix: Say with items what the array holds.

- id: hosts.name-characters
  level: NOTE
  capability: tools
  observe: probe
  rejected_by: [Copilot CLI, Claude Desktop, Codex]
  rule: A tool name has only ASCII letters, digits, underscores and hyphens.
  spec:
    2024-11-05: https://github.com/github/copilot-cli/issues/2581
  test: Each listed name is read. The specification also allows dots.
  fix: Write an underscore in place of a dot.

- id: hosts.name-with-server-name
  level: NOTE
  capability: tools
  observe: probe
  rejected_by: [Cursor]
  rule: A tool name leaves room for the server's name within 60 characters.
  spec:
    2024-11-05: https://github.com/ComposioHQ/composio/issues/2788
  test: A name of 59 characters or more is noted. A shorter one can fail too, depending on what the user calls the server.
  fix: Shorten the name.

- id: hosts.name-length
  level: NOTE
  capability: tools
  observe: probe
  rejected_by: [Claude Desktop, Claude Code, VS Code]
  rule: A tool name has at most 64 characters.
  spec:
    2024-11-05: https://github.com/microsoft/vscode/issues/243602
  test: Each listed name is read. Claude Code and VS Code count their own prefix too, so a shorter name can fail there.
  fix: Shorten the name.

- id: hosts.boolean-property
  level: NOTE
  revisions: 2026-07-28..
  capability: tools
  observe: probe
  rejected_by: [Claude Desktop, Claude Code, OpenCode]
  rule: No property at the root of an inputSchema or outputSchema has true as its schema.
  spec:
    2026-07-28: https://github.com/anthropics/claude-code/issues/82949
  test: Each listed schema is read. In earlier revisions this breaks schema.messages-match.
  fix: Write {} in place of true.

- id: hosts.output-schema-draft-07
  level: NOTE
  revisions: 2025-06-18..
  capability: tools
  observe: probe
  rejected_by: [Claude Desktop, Claude Code]
  rule: An outputSchema does not name draft-07 as its dialect.
  spec:
    2025-06-18: https://github.com/anthropics/claude-code/issues/86142
  test: The $schema of each listed outputSchema is read.
  fix: Write the schema in JSON Schema 2020-12, and leave out $schema.

- id: hosts.argument-name
  level: NOTE
  capability: tools
  observe: probe
  rejected_by: [Anthropic API, Claude Code]
  rule: An argument's name is 1 to 64 ASCII letters, digits, underscores, dots and hyphens.
  spec:
    2024-11-05: https://github.com/beautyfree/appstore-connect-mcp/issues/1
  test: The properties at the root of each listed inputSchema are read. The API refuses the whole request.
  fix: Rename the argument, for instance filter[name] to filter_name.

- id: hosts.local-reference
  level: NOTE
  capability: tools
  observe: probe
  rejected_by: [Gemini CLI, Copilot CLI]
  rule: An inputSchema has no $ref into $defs.
  spec:
    2024-11-05: https://github.com/google-gemini/gemini-cli/issues/13326
  test: Each listed inputSchema is read, at every depth.
  fix: Write each definition out where it is used.

- id: hosts.nullable-array
  level: NOTE
  capability: tools
  observe: probe
  rejected_by: [Gemini API]
  rule: No type in an inputSchema is a list of array and null.
  spec:
    2024-11-05: https://github.com/sbroenne/mcp-server-excel/pull/674
  test: Each listed inputSchema is read, at every depth.
  fix: Give the type array alone, and leave the argument out of required.

- id: hosts.empty-enum-value
  level: NOTE
  capability: tools
  observe: probe
  rejected_by: [Gemini API]
  rule: No enum in an inputSchema holds the empty string.
  spec:
    2024-11-05: https://github.com/sbroenne/mcp-server-excel/issues/607
  test: Each listed inputSchema is read, at every depth.
  fix: Give that choice a name, or let the argument be left out.

- id: hosts.no-properties
  level: NOTE
  capability: tools
  observe: probe
  rejected_by: [OpenAI API]
  rule: An inputSchema has a properties member.
  spec:
    2024-11-05: https://github.com/nextlevelbuilder/goclaw/pull/321
  test: The root of each listed inputSchema is read.
  fix: Give a tool without arguments an empty properties object.
