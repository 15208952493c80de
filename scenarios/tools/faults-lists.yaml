- name: tools-undeclared
  about: Lists tools without declaring the capability.
  trips: [tools.capability-declared]
  server: {capabilities: {tools: {}, prompts: {}, resources: {}}}
  steps:
    - {on: send, remove: result/capabilities/tools}

- name: tools-list-missing
  about: Declares tools, but does not know tools/list.
  trips: [tools.list-answered, tools.list-answered-legacy]
  steps:
    - {on: receive, where: {method: tools/list, id: {$absent: false}}, set: {method: tools/unserved}}
    - {on: receive, when: {http: {headers: {mcp-method: tools/list}}}, set: {/http/headers/mcp-method: tools/unserved}}

- name: tools-differ-by-connection
  about: Shows each connection a tool of its own.
  trips: [tools.list-same-across-connections]
  revisions: 2026-07-28..
  transports: [http]
  steps:
    - {on: send, at: result/tools/*, where: {name: test_filler_5}, set: {name: "test_for_${connection}"}}

- name: tools-unlocked-for-caller
  about: Shows a tool that a call has added only to the connection that made the call.
  trips: [tools.list-no-side-effects]
  revisions: 2026-07-28..
  transports: [http]
  steps:
    - {on: receive, where: {params: {name: test_change_list}}, set: {/memory/unlocked: true}}
    - on: send
      when: {memory: {unlocked: {$absent: true}}}
      at: result/tools/*
      where: {name: {$regex: ^test_dynamic_}}
      remove: .

- name: tools-shuffled
  about: Lists the tools of its first page in a new order each time.
  trips: [tools.list-deterministic-order]
  revisions: 2026-07-28..
  steps:
    - {on: send, where: {result: {tools: {$len: {$min: 4}}}}, shuffle: result/tools}

- name: tool-name-too-long
  about: Has a tool whose name has 129 characters.
  trips: [tools.name-length]
  steps:
    - on: send
      at: result/tools/*
      where: {name: test_filler_5}
      replace: {name: ["^(.*)$", "$1$1$1$1$1$1$1$1$1-twelve-more"]}

- name: tool-name-empty
  about: Has a tool whose name is empty.
  trips: [tools.name-length]
  steps:
    - {on: send, at: result/tools/*, where: {name: test_filler_1}, set: {name: ""}}

- name: tool-name-with-slash
  about: Has a tool whose name holds a slash.
  trips: [tools.name-charset]
  server: {tools: [name: notes/search]}

- name: tool-name-not-ascii
  about: Has a tool whose name is 128 letters that take two bytes each.
  trips: [tools.name-charset]
  steps:
    - on: send
      at: result/tools/*
      where: {name: test_filler_4}
      set: {name: éééééééééééééééé}
      replace: {name: ["^(.*)$", "$1$1$1$1$1$1$1$1"]}

- name: tool-name-twice-on-a-page
  about: Lists two tools of one name side by side.
  trips: [tools.name-unique]
  server: {tools: [{name: test_twin, description: One}, {name: test_twin, description: Another}]}

- name: tool-name-on-two-pages
  about: Lists a tool on a later page under the name of another on the first.
  trips: [tools.name-unique]
  server: {tools: [{name: test_filler_5, description: Is not the one on the last page}]}

- name: unusual-tool-names
  about: Has tool names that differ only in case, begin with a dot or hyphen, or have 1 or 128 characters.
  server:
    tools: [name: TEST_ECHO, name: Test_Simple_TEXT, name: .hidden, name: "-1", name: x, name: sixteen_letters_]
  steps:
    - {on: send, at: result/tools/*, where: {name: sixteen_letters_}, replace: {name: ["^(.*)$", "$1$1$1$1$1$1$1$1"]}}

- name: tools-change-over-time
  about: Lists another tool each time, whichever connection asks.
  steps:
    - on: send
      at: result/tools/*
      where: {name: test_filler_5}
      add: {/shared/listings: 1}
      set: {name: "test_listing_${shared.listings}"}
