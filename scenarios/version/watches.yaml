- rule: version.extension-id-format
  method: server/discover
  at: /result/capabilities/extensions
  when: {value: {$type: object}}
  expect:
    $keys:
      $regex: '^[A-Za-z]([A-Za-z0-9-]*[A-Za-z0-9])?(\.[A-Za-z]([A-Za-z0-9-]*[A-Za-z0-9])?)*/([A-Za-z0-9]([A-Za-z0-9._-]*[A-Za-z0-9])?)?$'
  says: an identifier with a prefix, such as com.example/feature

# Tasks are the one extension whose results we can tell. If it is not advertised, jsonrpc.result-type-known applies.
- rule: version.extension-fallback
  at: /result/resultType
  when: {value: task, capabilities.extensions: &tasks {io.modelcontextprotocol/tasks: {}}}
  expect: {$where: {client.extensions: *tasks}}
  says: a core result or an error, since the request did not declare the tasks extension
