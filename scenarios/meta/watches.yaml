- rule: meta.key-prefix-format
  # Where the schemas have a _meta. Anywhere else, a member of that name is somebody's data.
  at: &places
    - /params/_meta
    - /params/messages/*/_meta
    - /params/messages/*/content/_meta
    - /params/messages/*/content/*/_meta
    - /params/tools/*/_meta
    - /result/_meta
    - /result/tools/*/_meta
    - /result/prompts/*/_meta
    - /result/resources/*/_meta
    - /result/resourceTemplates/*/_meta
    - /result/contents/*/_meta
    - /result/content/*/_meta
    - /result/content/*/resource/_meta
    - /result/messages/*/content/_meta
    - /result/messages/*/content/resource/_meta
    - /result/inputRequests/*/params/_meta
  when: &has-keys {value: {$type: object, $len: {$min: 1}}}
  expect:
    $keys: {$regex: '^([^/]*$|[A-Za-z]([A-Za-z0-9-]*[A-Za-z0-9])?(\.[A-Za-z]([A-Za-z0-9-]*[A-Za-z0-9])?)*/)'}
  says: a key whose prefix is made of labels that start with a letter and hold only letters, digits and hyphens

- rule: meta.key-name-format
  at: *places
  when: *has-keys
  expect: {$keys: {$regex: '^([^/]*/)?([A-Za-z0-9]([A-Za-z0-9._-]*[A-Za-z0-9])?)?$'}}
  says: a key whose name starts and ends with a letter or digit, with only those, "-", "_" and "." inside

- rule: meta.prefix-reverse-dns
  at: *places
  when: *has-keys
  expect:
    $keys:
      $any:
        - $not: {$regex: '(?i)^[^/]+\.(com|org|net)/'}
        - $regex: '(?i)^([a-z]{2}|com|org|net|edu|gov|dev|app|info|tech|cloud|xyz)\.'
  says: a key with its domain in reverse, such as com.example/name

- rule: meta.reserved-prefix-2025-06
  at: *places
  when: *has-keys
  expect: {$keys: {$not: {$regex: '^([^/]*\.)?(mcp|modelcontextprotocol)\.[^/]+/'}}}
  says: &unreserved no key of the server's own under a prefix that is reserved for MCP

- rule: meta.reserved-prefix
  at: *places
  when: *has-keys
  expect:
    $keys:
      $any:
        - $not: {$regex: '^[^./]+\.(mcp|modelcontextprotocol)(\.[^/]*)?/'}
        - $in:
            - io.modelcontextprotocol/clientCapabilities
            - io.modelcontextprotocol/clientInfo
            - io.modelcontextprotocol/logLevel
            - io.modelcontextprotocol/model-immediate-response
            - io.modelcontextprotocol/protocolVersion
            - io.modelcontextprotocol/related-task
            - io.modelcontextprotocol/serverInfo
            - io.modelcontextprotocol/subscriptionId
            - io.modelcontextprotocol/tasks
            - io.modelcontextprotocol/ui
  says: *unreserved

- rule: meta.server-info
  at: /result
  when: {value: {$type: object}, request.method: {$type: string, $not: server/discover}}
  expect: {_meta: {io.modelcontextprotocol/serverInfo: {$absent: false}}}
  says: the server's name and version in _meta, under io.modelcontextprotocol/serverInfo

- rule: meta.missing-capability-error
  at: /error
  when: {value.code: -32021}
  expect: {data: {requiredCapabilities: {$type: object, $len: {$min: 1}}}}
  says: an object of the missing capabilities in data.requiredCapabilities

# W3C Trace Context: a later version may add fields, version ff and ids of all zeros are invalid.
- rule: meta.trace-context-format
  at: [/params/_meta/traceparent, /result/_meta/traceparent]
  expect:
    $regex: '^[0-9a-f]{2}-[0-9a-f]{32}-[0-9a-f]{16}-[0-9a-f]{2}(-.*)?$'
    $not: {$regex: '^(ff|00-.{52}-|..-0{32}|..-.{32}-0{16})'}
  says: a W3C traceparent, in lower-case hexadecimal

- rule: meta.trace-context-format
  at: [/params/_meta/tracestate, /result/_meta/tracestate]
  expect: {$regex: '^([ \t]*([a-z0-9][a-z0-9_*/@-]{0,255}=[ -+\--<>-~]{0,255}[!-+\--<>-~][ \t]*)?(,|$))*$'}
  says: a W3C tracestate, which is a list of key=value

- rule: meta.trace-context-format
  at: [/params/_meta/baggage, /result/_meta/baggage]
  expect: {$regex: '^([ \t]*[!#-''*+.0-9A-Z^-z|~-]+[ \t]*=[ \t]*[!#-+\--:<-\[\]-~]*[ \t]*(;[\t !#-+\--\[\]-~]*)?(,|$))*$'}
  says: W3C baggage, which is a list of key=value with percent-encoded values
