- name: ignores-invalid-cursor
  about: Answers a made-up cursor with the first page.
  trips: [pagination.invalid-cursor]
  steps:
    - on: receive
      where: {params: {cursor: &made-up {$type: string, $not: {$regex: '^\w+@\d+$'}}}}
      remove: params/cursor

- name: one-page-ignores-cursor
  about: Has lists of one page, and never looks at a cursor.
  trips: [pagination.invalid-cursor]
  server: {filler: 0}
  steps:
    - {on: receive, remove: params/cursor}

- name: template-cursor-throws
  about: Lets a made-up cursor become an internal error, in its template list only.
  trips: [pagination.invalid-cursor]
  steps:
    - on: receive
      where: {method: resources/templates/list, params: {cursor: *made-up}}
      answer: {error: {code: -32603, message: Cannot decode the cursor}}

- name: cursor-poisons-list
  about: Fails the prompt listing that follows a made-up cursor.
  trips: [pagination.invalid-cursor-survived]
  transports: [stdio]
  steps:
    - on: receive
      when: {memory: {poisoned: true}}
      where: {method: prompts/list}
      set: {/memory/poisoned: false}
      answer: {error: {code: -32603, message: The iterator is closed}}
    - {on: receive, where: {method: prompts/list, params: {cursor: *made-up}}, set: {/memory/poisoned: true}}

- name: cursor-crashes
  about: Exits when its resource list is given a made-up cursor.
  trips: [pagination.invalid-cursor-survived]
  also: [jsonrpc.request-answered]
  transports: [stdio]
  steps:
    - {on: receive, where: {method: resources/list, params: {cursor: *made-up}}, drop: true, exit: 1}

- name: endless-pages
  about: Points the last page of its tool list back at itself.
  trips: [pagination.terminates]
  steps:
    - on: send
      where: {result: {tools: {$type: array}, nextCursor: {$absent: true}}}
      set: {result/nextCursor: "${request.params.cursor}"}

- name: empty-cursor-at-end
  about: Ends its tool list with an empty cursor, which it then takes for none.
  trips: [pagination.terminates]
  steps: &empty-for-none
    - {on: send, where: {result: {tools: {$type: array}, nextCursor: {$absent: true}}}, set: {result/nextCursor: ""}}
    - {on: receive, where: {params: {cursor: ""}}, remove: params/cursor}

- name: empty-cursor-on-only-page
  about: Gives its only page of tools an empty cursor, which it then takes for none.
  trips: [pagination.terminates]
  server: {filler: 0}
  steps: *empty-for-none

- name: cursor-restarts
  about: Answers its own cursors for prompts with the first page, under a new cursor each time.
  trips: [pagination.cursor-continues]
  steps:
    - {on: receive, where: {params: {cursor: {$regex: ^prompts@}}}, remove: params/cursor}
    - on: send
      where: {result: {prompts: {$type: array}}}
      add: {/shared/issued: 1}
      set: {result/nextCursor: "prompts@${shared.issued}"}

- name: refuses-own-cursor
  about: Issues a cursor for the third page of resources, and then calls it invalid.
  trips: [pagination.cursor-continues]
  steps:
    - on: send
      when: {request: {method: resources/list, params: {cursor: {$type: string}}}}
      replace: {result/nextCursor: ["@", "%40"]}

- name: single-use-cursors
  about: Forgets a cursor for templates once it has been used.
  trips: [pagination.cursor-stable]
  with: [numbered-cursors]
  steps:
    - on: receive
      where: &numbered {params: {cursor: {$regex: ^resourceTemplates@}}}
      when: {seen: {$absent: false}}
      answer: {error: {code: -32602, message: Unknown cursor}}

- name: cursor-drifts
  about: Moves on by a page when a cursor for templates is used again.
  trips: [pagination.cursor-stable]
  with: [numbered-cursors]
  steps:
    - {on: receive, where: *numbered, when: {seen: {$absent: false}}, set: {params/cursor: resourceTemplates@7}}

- name: overlapping-pages
  about: Starts the last page of resources with the item that ended the page before.
  trips: [pagination.no-repeats]
  steps:
    - on: send
      where: {result: {resources: {$contains: {name: test_filler_5}}}}
      add: {result/resources: [{uri: "test://filler_3", name: test_filler_3}]}

- name: skips-an-item
  about: Loses a prompt between two pages.
  trips: [pagination.no-gaps]
  steps:
    - {on: send, at: result/prompts/*, where: {name: test_filler_4}, remove: .}

- name: truncated-list
  about: Cuts its resource list after one page, and gives no cursor.
  trips: [pagination.no-gaps]
  steps:
    - {on: send, where: {result: {resources: {$type: array}}}, remove: result/nextCursor}

- name: numbered-cursors
  about: Issues a new cursor for the same place each time, and notes those that come back.
  steps:
    - on: send
      where: {result: {nextCursor: {$regex: ^resourceTemplates@}}}
      add: {/shared/serial: 1}
      set: {result/nextCursor: "${message.result.nextCursor}#${shared.serial}"}
    - on: receive
      where: &serial {params: {cursor: {$regex: '#\d+$'}}}
      copy: {/seen: "/shared/used/${message.params.cursor}"}
    - on: receive
      where: *serial
      set: {"/shared/used/${message.params.cursor}": true}
      replace: {params/cursor: ['#\d+$', ""]}

- name: odd-pages
  about: Has an empty page that an empty cursor leads to, an empty last page, and pages in random order.
  server: {page_size: 6}
  steps:
    - {on: send, when: {request: {method: prompts/list}}, shuffle: result/prompts}
    - on: send
      when: {request: {method: tools/list, params: {cursor: {$type: string, $not: last}}}}
      where: {result: {nextCursor: {$absent: true}}}
      set: {result/nextCursor: last}
    - {on: receive, where: {method: tools/list, params: {cursor: last}}, answer: {result: {tools: []}}}
    - {on: send, when: {request: {$not: {params: {cursor: ""}}}}, where: {result: {nextCursor: resources@6}}, set: {result/nextCursor: ""}}
    - on: receive
      where: {method: resources/list, params: {cursor: ""}}
      answer: {result: {resources: [], nextCursor: resources@6}}

- name: list-shifts-once
  about: Shows a template on two pages and refuses a cursor for prompts, once each, as when a list changes under a walk.
  steps:
    - on: send
      when: {shared: {shifted: {$absent: true}}}
      where: {result: {resourceTemplates: {$contains: {name: test_filler_5}}}}
      set: {/shared/shifted: true}
      add: {result/resourceTemplates: [{uriTemplate: "test://filler_1/{id}", name: test_filler_1}]}
    - on: receive
      when: {shared: {expired: {$absent: true}}}
      where: {params: {cursor: {$regex: ^prompts@}}}
      set: {/shared/expired: true}
      answer: {error: {code: -32602, message: The list has changed}}

- name: long-lists
  about: Has 2,000 items in each list, on 20 pages, and no fixtures.
  server: {fixtures: false, filler: 2000, page_size: 100}
