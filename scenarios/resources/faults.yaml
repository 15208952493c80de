- name: undeclared-resources
  about: Serves resources without declaring them.
  trips: [resources.capability-declared]
  server: {fixtures: false, capabilities: {tools: {}, resources: {}}}
  steps:
    - {on: send, remove: result/capabilities/resources}

- name: no-resource-list
  about: Declares resources, but has no handler for their list.
  trips: [resources.list-answered, resources.list-answered-legacy]
  steps:
    - on: receive
      where: {method: resources/list}
      answer: &unknown-method {error: {code: -32601, message: Method not found}}

- name: no-template-list
  about: Has no handler for the template list.
  trips: [resources.templates-list-answered]
  steps:
    - {on: receive, where: {method: resources/templates/list}, answer: *unknown-method}

- name: resources-per-connection
  about: Ends its resource list with a scratch file that belongs to the connection.
  trips: [resources.list-same-across-connections]
  transports: [http]
  steps:
    - on: send
      where: {result: {resources: {$contains: {name: test_filler_5}}}}
      add: {result/resources: [{uri: "test://watched/scratch-${connection}", name: scratch}]}

- name: resources-unlocked-per-connection
  about: Shows a resource that a tool added only to the connection that called the tool.
  trips: [resources.list-no-side-effects]
  transports: [http]
  steps:
    - {on: receive, where: {params: {name: test_change_list}}, set: {/memory/called: true}}
    - on: send
      when: {memory: {called: {$absent: true}}}
      at: result/resources/*
      where: {name: {$regex: ^test_dynamic_}}
      remove: .

- name: no-resource-read
  about: Lists resources, but has no handler to read them.
  trips: [resources.listed-readable]
  server: {fixtures: false}
  steps:
    - {on: receive, where: {method: resources/read}, answer: *unknown-method}

- name: last-resource-unreadable
  about: Does not find the last of the 500 resources that it lists.
  trips: [resources.listed-readable]
  server: {fixtures: false, filler: 500, filler_tools: 1, page_size: 200}
  steps:
    - {on: receive, where: {method: resources/read}, replace: {params/uri: [_500$, _501]}}
    - {on: receive, replace: {/http/headers/mcp-name: [^test://filler_500$, "test://filler_501"]}}

- name: duplicate-resource-uri
  about: Lists two resources under one URI.
  trips: [resources.uri-unique]
  server:
    resources: [{uri: "test://twin", name: one}, {uri: "test://twin", name: other}]

- name: space-in-resource-uri
  about: Lists a file whose URI holds a raw space.
  trips: [resources.uri-well-formed]
  server:
    resources: [{uri: "file:///my notes.txt", name: notes}]

- name: path-for-contents-uri
  about: Gives a bare path as the URI of some contents.
  trips: [resources.uri-well-formed]
  steps:
    - {on: send, at: result/contents/*, where: {uri: "test://static-text"}, set: {uri: /data/static.txt}}

- name: underscore-in-scheme
  about: Lists a resource under a scheme with an underscore.
  trips: [resources.custom-scheme-rfc3986]
  revisions: 2025-06-18..
  server:
    resources: [{uri: "my_notes://today", name: today}]

- name: hyphen-in-template
  about: Has a hyphen in the variable of a template on its last page.
  trips: [resources.template-rfc6570]
  steps:
    - on: send
      at: result/resourceTemplates/*
      where: {name: test_filler_4}
      set: {uriTemplate: "test://filler_4/{user-id}"}

- name: template-claims-one-type
  about: States a media type for a template whose resources differ in theirs.
  trips: [resources.template-mime-uniform]
  steps:
    - {on: send, at: result/resourceTemplates/*, where: {name: typed}, set: {mimeType: text/plain}}

- name: size-of-base64
  about: Gives the length of the base64 text as the size of an image.
  trips: [resources.size-matches]
  steps:
    - {on: send, at: result/resources/*, where: {name: static-binary}, set: {size: 92}}

- name: missing-resource-throws
  about: Reports a missing resource as an internal error.
  trips: [resources.not-found-code, resources.not-found-code-legacy]
  steps:
    - {on: send, where: &not-found {error: {message: Resource not found}}, set: {error/code: -32603}}

- name: missing-resource-new-code
  about: Uses the code of 2026-07-28 for a missing resource in earlier revisions too.
  trips: [resources.not-found-code-legacy]
  steps:
    - {on: send, where: *not-found, set: {error/code: -32602}}

- name: missing-resource-empty
  about: Answers the read of a missing resource with no contents.
  trips: [resources.not-found-not-empty, resources.not-found-code-legacy]
  steps:
    - on: receive
      where: {method: resources/read, params: {uri: {$regex: absent}}}
      answer: {result: {contents: []}}

- name: resource-failure-code-zero
  about: Gives the code 0 to an exception in a resource's handler.
  trips: [resources.internal-error-code]
  steps:
    - {on: send, where: {error: {message: This resource always fails}}, set: {error/code: 0}}

- name: uri-coerced
  about: Turns an array that it is given as a URI into a string, and serves that.
  trips: [resources.uri-validated]
  steps:
    - on: receive
      where: {method: resources/read, params: {uri: {$type: array}}}
      answer: {result: {contents: [{uri: "${message.params.uri.0}", text: Served all the same.}]}}

- name: array-uri-crashes
  about: Exits when a read has an array for its URI.
  trips: [resources.uri-validated]
  transports: [stdio]
  steps:
    - {on: receive, where: {method: resources/read, params: {uri: {$type: array}}}, drop: true, exit: 1}

- name: data-uri-in-blob
  about: Puts a data URI in a blob.
  trips: [resources.blob-base64]
  steps:
    - {on: send, at: result/contents/*, replace: {blob: ["^", "data:image/png;base64,"]}}

- name: raw-embedded-blob
  about: Puts raw text in the blob of a resource that a tool embeds.
  trips: [resources.blob-base64]
  steps:
    - {on: send, at: result/content/*/resource, where: {text: {$type: string}}, remove: text, set: {blob: "Not encoded."}}

- name: image-as-text
  about: Decodes an image as if it were text.
  trips: [resources.text-not-binary]
  steps:
    - {on: send, at: result/contents/*, where: {blob: {$type: string}}, remove: blob, set: {text: "\uFFFDPNG\r\n"}}

- name: text-beside-blob
  about: Gives binary contents an empty text too.
  trips: [resources.text-or-blob]
  steps:
    - {on: send, at: result/contents/*, where: {blob: {$type: string}}, set: {text: ""}}

- name: odd-resources
  about: Has unusual URIs and templates, empty and refused resources, and base64 in lines without padding.
  server:
    filler: 0
    resources:
      - {uri: "urn:isbn:0451450523", name: same}
      - {uri: "Git+SSH.x-1:///a%20b?c#d", name: same, result: {contents: []}}
      - {uri: "file:///", name: folder, result: {contents: [{uri: "file:///a", blob: ""}, {uri: "file:///b", text: ""}]}}
      - {uri: "test://secret", name: secret, steps: [fail: {code: 403, message: Not for you}]}
      - {uri: "https://example.invalid/", name: web, steps: [fail: {code: -32602, message: Fetch it yourself}]}
    templates:
      - {uriTemplate: "x:{+a}{/b*}{?c:3,d.e}{#f}", name: operators}
      - {uriTemplate: "x:constant", name: constant}
  steps:
    - {on: send, at: result/contents/*, replace: {blob: ['^(.{76})([^=]*)=*$', "$1\r\n$2"]}}
    - on: send
      at: result/resourceTemplates/*
      where: {name: typed}
      set: {mimeType: application/octet-stream}

- name: generates-any-resource
  about: Makes up contents for any URI, and lists nothing at all.
  server: {fixtures: false, filler: 0}
  steps:
    - on: receive
      where: {method: resources/read, params: {uri: {$regex: absent}}}
      answer: {result: {contents: [{uri: "${message.params.uri}", text: Made on demand.}]}}

- name: templates-only
  about: Has only a template, and refuses a URI in any other scheme as invalid.
  server:
    fixtures: false
    filler: 0
    templates: [{uriTemplate: "file:///{path}", name: files}]
  steps:
    - {on: send, where: *not-found, set: {error/code: -32602, error/message: Unsupported scheme}}

- name: short-lived-resources
  about: Lists a resource that is gone by the time it is read, and another one in each listing.
  server: {fixtures: false, filler: 0}
  steps:
    - on: send
      where: {result: {resources: []}}
      add: {/shared/jobs: 1}
      set: {result/resources: [{uri: "jobs://running/${shared.jobs}", name: job}]}
