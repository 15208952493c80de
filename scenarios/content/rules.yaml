- id: content.prompt-media-base64
  level: MUST
  capability: prompts
  observe: wire
  rule: Image and audio data in a prompt message is base64-encoded.
  spec:
    2024-11-05: server/prompts#image-content
  test: Read from prompts/get results. Missing padding, line breaks and the URL-safe alphabet are allowed.
  fix: Put the bare base64 of the bytes in data, not a URL or a data URI.

- id: content.prompt-media-mime
  level: MUST
  capability: prompts
  observe: wire
  rule: Images and audio in a prompt message have a valid MIME type.
  spec:
    2024-11-05: server/prompts#image-content
  test: Only the type/subtype syntax is judged. Parameters and unregistered types are allowed.
  fix: Give the full type, such as image/png rather than png.

- id: content.media-base64
  level: SHOULD
  observe: wire
  rule: Image and audio data in a tool result or sampling request is base64-encoded.
  spec:
    2024-11-05: https://github.com/modelcontextprotocol/modelcontextprotocol/blob/main/schema/2024-11-05/schema.ts
    2025-03-26: https://github.com/modelcontextprotocol/modelcontextprotocol/blob/main/schema/2025-03-26/schema.ts
    2025-06-18: schema#imagecontent
  test: Read from each such block. Missing padding, line breaks and the URL-safe alphabet are allowed.
  fix: Put the bare base64 of the bytes in data, not a URL or a data URI.
  needs_tool_call: true

- id: content.mime-well-formed
  level: SHOULD
  observe: wire
  rule: Images and audio in a tool result or sampling request have a valid MIME type.
  spec:
    2024-11-05: https://github.com/modelcontextprotocol/modelcontextprotocol/blob/main/schema/2024-11-05/schema.ts
    2025-03-26: https://github.com/modelcontextprotocol/modelcontextprotocol/blob/main/schema/2025-03-26/schema.ts
    2025-06-18: schema#imagecontent
  test: Only the type/subtype syntax is judged. Parameters and unregistered types are allowed.
  fix: Give the full type, such as image/png rather than png.
  needs_tool_call: true

- id: content.prompt-embedded-uri
  level: MUST
  capability: prompts
  observe: wire
  rule: An embedded resource in a prompt has a valid URI.
  spec:
    2024-11-05: server/prompts#embedded-resources
  test: The URI must follow RFC 3986, in any scheme, and need not be readable. One that the client passed in is not judged.
  fix: Start the URI with a scheme, and percent-encode spaces and non-ASCII characters.

- id: content.prompt-embedded-mime
  level: MUST
  capability: prompts
  observe: wire
  rule: An embedded resource in a prompt has a MIME type.
  spec:
    2024-11-05: server/prompts#embedded-resources
  test: Its presence and syntax are judged. The prompts page requires it, though the schema does not.
  fix: Set mimeType on the embedded resource, for instance to text/plain.

- id: content.resource-link-readable
  level: SHOULD
  revisions: 2025-06-18..
  capability: tools
  observe: fixture
  rule: The URI in a resource link can be read.
  spec:
    2025-06-18: server/tools#resource-links
  test: A link that is known to last is read, and only -32601 or not-found counts against it. It need not be listed, and an https link may be for direct download.
  fix: Serve linked URIs through resources/read, or embed the content instead.

- id: content.last-modified-iso8601
  level: SHOULD
  revisions: 2025-06-18..
  observe: wire
  rule: The lastModified annotation is an ISO 8601 timestamp.
  spec:
    2025-06-18: server/resources#annotations
  test: Read from all annotations. Any ISO 8601 form is allowed, a date alone too.
  fix: Format it like 2025-01-12T15:00:58Z.
