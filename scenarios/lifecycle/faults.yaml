- name: server-info-without-version
  about: Names itself in the result of initialize, but gives no version.
  trips: [lifecycle.initialize-result]
  steps:
    - {on: send, remove: result/serverInfo/version}

- name: no-protocol-version
  about: Leaves protocolVersion out of the result of initialize.
  trips: [lifecycle.initialize-result]
  revisions: ..2025-11-25
  steps:
    - {on: send, remove: result/protocolVersion}

- name: refuses-form-elicitation
  about: Agrees to 2025-11-25, but fails on the form member that this revision gives to the elicitation capability.
  trips: [lifecycle.initialize-result]
  revisions: 2025-11-25
  steps:
    - &refuses-form
      on: receive
      where: {method: initialize, params: {capabilities: {elicitation: {form: {}}}}}
      answer: {error: {code: -32603, message: Unrecognized field "form"}}

- name: refuses-later-capabilities
  about: Speaks up to 2025-06-18, and fails on the members that later clients give to the elicitation capability.
  trips: [lifecycle.unknown-capabilities-tolerated]
  revisions: ..2025-06-18
  server: {revisions: ..2025-06-18}
  steps: [*refuses-form]

- name: closed-capability-set
  about: Refuses a client that declares a capability which it has not heard of.
  trips: [lifecycle.unknown-capabilities-tolerated]
  steps:
    - on: receive
      where:
        params:
          $any:
            - capabilities: &unknown {$type: object, $not: {$keys: {$in: [roots, sampling, elicitation, tasks, experimental, extensions]}}}
            - _meta: {io.modelcontextprotocol/clientCapabilities: *unknown}
      answer: {error: {code: -32602, message: Unknown capability}}

- name: announces-tools-at-start
  about: Announces a change of its tools as it starts.
  trips: [lifecycle.initialize-first]
  revisions: ..2025-11-25
  transports: [stdio, sse]
  server: {revisions: ..2025-11-25}
  steps:
    - {on: start, when: {transport: stdio}, before: &changed [message: {method: notifications/tools/list_changed}]}
    - {on: send, when: {sse: {event: endpoint}}, after: *changed}

- name: asks-for-roots-early
  about: Asks for the roots as soon as it has answered initialize.
  trips: [lifecycle.no-early-requests]
  revisions: ..2025-11-25
  steps:
    - on: send
      when: {request: {method: initialize, params: {capabilities: {roots: {}}}}}
      where: {result: {}}
      after: [message: {id: early, method: roots/list}]

- name: audio-for-everyone
  about: Sends audio to a client of 2024-11-05.
  trips: [lifecycle.version-respected-should]
  revisions: 2024-11-05
  steps:
    - on: send
      when: {request: {params: {name: test_audio_content}}}
      where: {result: {}}
      set: {result/content: [{type: audio, mimeType: audio/wav, data: UklGRiQAAABXQVZF}]}

- name: links-in-old-prompts
  about: Puts a resource link in a prompt for clients that know none.
  trips: [lifecycle.version-respected-should]
  revisions: ..2025-03-26
  steps:
    - on: send
      when: {request: {params: {name: test_prompt_with_image}}}
      at: result/messages/0
      set: {content: {type: resource_link, uri: "test://static-text", name: text}}

- name: input-required-in-session
  about: Answers a tool call in a session with an input_required result.
  trips: [lifecycle.version-respected, lifecycle.version-respected-should]
  revisions: ..2025-11-25
  steps:
    - on: receive
      where: {params: {name: test_annotated_content}}
      answer: {result: {resultType: input_required, requestState: waiting}}

- name: url-elicitation-too-soon
  about: Sends a URL elicitation to a client of 2025-06-18.
  trips: [lifecycle.version-respected]
  revisions: 2025-06-18
  steps:
    - on: send
      where: {method: elicitation/create}
      set: {params: {mode: url, message: Continue in your browser, url: "https://example.com/", elicitationId: one}}

- name: samples-undeclared
  about: Sends sampling requests whether or not the client declared that capability.
  trips: &capabilities [lifecycle.capabilities-respected, lifecycle.capabilities-respected-should]
  revisions: ..2025-11-25
  steps:
    - {on: receive, where: {method: initialize, params: {capabilities: {sampling: {$absent: true}}}}, set: {params/capabilities/sampling: {}}}

- name: asks-every-client-for-roots
  about: Asks for the roots once the handshake is done, whether or not the client has any.
  trips: *capabilities
  revisions: 2025-11-25
  transports: [stdio, sse]
  server: {fixtures: false}
  steps:
    - {on: receive, where: {method: notifications/initialized}, after: [message: {id: roots, method: roots/list}]}

- name: prompt-changes-undeclared
  about: Announces changes of its prompts without having set listChanged for them.
  trips: *capabilities
  revisions: ..2025-11-25
  steps:
    - {on: send, remove: result/capabilities/prompts/listChanged}
    - on: send
      when: {request: {params: {name: test_simple_text}}}
      where: {result: {}}
      before: [message: {method: notifications/prompts/list_changed}]

- name: gives-up-silently
  about: Stops waiting for the client's answer without cancelling its request.
  trips: [lifecycle.timeout-cancels]
  revisions: ..2025-11-25
  steps:
    - {on: send, where: {method: notifications/cancelled}, drop: true}

- name: chatty-handshake
  about: Has only a handshake, pings as it starts, and pings and announces its tools while it handles initialize.
  with: [handshake-only]
  transports: [stdio, sse]
  steps:
    - {on: start, when: {transport: stdio}, before: &first-ping [message: {id: 0, method: ping}]}
    - {on: send, when: {sse: {event: endpoint}}, after: *first-ping}
    - on: send
      when: {request: {method: initialize}}
      where: {result: {}}
      before: [message: {method: notifications/tools/list_changed}]
      after: [message: {id: "", method: ping}]

- name: later-members-everywhere
  about: Has only a handshake, ignores _meta, and gives every result members that later revisions define.
  server: {revisions: ..2025-11-25, fixtures: false}
  transports: [stdio]
  steps:
    - {on: receive, when: {memory: {greeted: {$absent: true}}}, where: {method: tools/list}, answer: {result: {tools: [], resultType: complete}}}
    - {on: receive, where: {method: initialize}, set: {/memory/greeted: true}}
    - {on: send, where: {result: {}}, set: {result/resultType: complete, result/ttlMs: 0}}

- name: needs-roots
  about: Refuses a client that has no roots.
  revisions: ..2025-11-25
  server: {fixtures: false}
  steps:
    - on: receive
      where: {method: initialize, params: {capabilities: {roots: {$absent: true}}}}
      answer: {error: {code: -32602, message: The roots capability is required}}

- name: no-capabilities-and-no-logging
  about: Leaves capabilities out of the result of initialize, and has no logging/setLevel.
  trips: [lifecycle.initialize-result]
  revisions: ..2025-11-25
  server: {fixtures: false, capabilities: {tools: {}}}
  steps:
    - {on: send, remove: result/capabilities}

- name: one-session-in-all
  about: Refuses to open a second session of its revision, whatever its Origin.
  transports: [http]
  server: {revisions: 2025-11-25, fixtures: false}
  steps:
    - {on: receive, where: &opens {method: initialize, params: {protocolVersion: "2025-11-25"}}, add: {/shared/opened: 1}}
    - on: receive
      when: {shared: {opened: {$min: 2}}}
      where: *opens
      answer: {error: {code: -32000, message: Too many sessions}}
