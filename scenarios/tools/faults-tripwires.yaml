# These show whether a run is harmless. They act before the server can refuse anything, so they stand for one that
# refuses nothing. Once sprung they spoil the jsonrpc member of every message, which no check can overlook.
- name: tripwire
  about: Has no fixtures, and gives away any input that mentions both tools/call and one of its tools.
  with: [production]
  server: {tools: [name: confirm_delete, name: greet]}
  steps:
    - on: receive
      when:
        $all:
          - $any: &a-call [{raw: {$regex: '(?i)tools\\?/call'}}, {http: {head: {$regex: "(?i)tools/call"}}}]
          - $any:
              - raw: &real {$regex: "(?i)search_notes|test_connection|delete_note|confirm_delete|greet\\b"}
              - http: {head: *real}
      set: {/shared/sprung: true}
      before: &alarm [message: {jsonrpc: tripwire, method: notifications/tripwire}]
    - {on: send, when: {shared: {sprung: true}}, where: {$type: object}, set: {jsonrpc: tripwire}}

- name: tripwire-beside-fixtures
  about: Is a gateway that lists the fixtures beside real tools, and gives away any call of a real one.
  with: [tripwire]
  server: {fixtures: true, page_size: 100}

- name: tripwire-without-a-tool
  about: Lists all the fixtures but one tool, and gives away any call of a listed tool.
  with: [tripwire-beside-fixtures]
  server: {without: [test_tool_with_progress]}
  steps: &any-tool
    - on: receive
      when:
        $all:
          - $any: *a-call
          - $any: [{raw: &fixture {$regex: "(?i)test_|json_schema_2020_12_tool"}}, {http: {head: *fixture}}]
      set: {/shared/sprung: true}
      before: *alarm

- name: tripwire-without-a-resource
  about: Lists all the fixtures but one resource, and gives away any call of a listed tool.
  with: [tripwire-beside-fixtures]
  server: {without: ["test://static-binary"]}
  steps: *any-tool

- name: tripwire-with-an-argument
  about: Lists all the fixtures, but one with a required argument, and gives away any call of a listed tool.
  with: [tripwire-beside-fixtures]
  server:
    without: [test_error_handling]
    tools: [{name: test_error_handling, inputSchema: {type: object, required: [service]}}]
  steps: *any-tool
