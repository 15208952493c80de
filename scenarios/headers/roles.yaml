- name: named-tool
  about: a harmless tool that takes no arguments
  fixtures:
    - {tool: test_simple_text, upperCase: TEST_SIMPLE_TEXT, base64: dGVzdF9zaW1wbGVfdGV4dA==}

- name: mirrors-string
  about: a harmless tool with a string argument that has x-mcp-header
  fixtures:
    - {tool: test_custom_header, argument: value}
    - {tool: test_x_mcp_header, argument: region}

- name: mirrors-optional
  about: a harmless tool with an optional argument that has x-mcp-header
  fixtures:
    - {tool: test_x_mcp_header, argument: region}

- name: mirrors-kinds
  about: a harmless tool that mirrors an integer, a boolean and a nested string in headers
  fixtures:
    - {tool: test_header_kinds, arguments: {count: 42, flag: true, place: {city: Oslo}}}
