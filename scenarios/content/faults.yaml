- name: prompt-image-as-data-uri
  about: Puts a data URI, not bare base64, in the images of its prompts.
  trips: [content.prompt-media-base64]
  steps:
    - {on: send, at: result/messages/*/content, where: {type: image}, replace: {data: ["^", "data:image/png;base64,"]}}

- name: prompt-audio-as-url
  about: Puts a URL in the audio of its prompts.
  trips: [content.prompt-media-base64]
  revisions: 2025-03-26..
  steps:
    - {on: send, at: result/messages/*/content, where: {type: audio}, set: {data: "https://example.com/a.wav"}}

- name: prompt-image-bare-subtype
  about: Gives the images of its prompts the type "png".
  trips: [content.prompt-media-mime]
  steps:
    - {on: send, at: result/messages/*/content, where: {type: image}, set: {mimeType: png}}

- name: tool-image-as-bytes-literal
  about: Writes the image that follows other blocks as b'...', the way Python prints bytes.
  trips: [content.media-base64]
  steps:
    - {on: send, at: result/content/1, where: {type: image}, replace: {data: ["^(.*)$", "b'$1'"]}}

- name: sampling-image-as-path
  about: Adds an image whose data is a file name to its sampling requests.
  trips: [content.media-base64]
  steps:
    - on: send
      where: {method: sampling/createMessage, params: {tools: {$absent: true}}}
      add: {params/messages: &image [{role: user, content: {type: image, mimeType: image/png, data: chart.png}}]}
    - on: send
      at: result/inputRequests/*
      where: {method: sampling/createMessage, params: {tools: {$absent: true}}}
      add: {params/messages: *image}

- name: tool-audio-empty-type
  about: Gives the audio of its tools an empty MIME type.
  trips: [content.mime-well-formed]
  revisions: 2025-03-26..
  steps:
    - {on: send, at: result/content/*, where: {type: audio}, set: {mimeType: ""}}

- name: prompt-embeds-bare-path
  about: Names the resource that a prompt embeds by a path with a space.
  trips: [content.prompt-embedded-uri]
  steps:
    - {on: send, at: result/messages/*/content/resource, set: {uri: docs/read me.txt}}

- name: prompt-embeds-untyped
  about: Leaves out the MIME type of the resources that its prompts embed.
  trips: [content.prompt-embedded-mime]
  steps:
    - {on: send, at: result/messages/*/content/resource, remove: mimeType}

- name: dead-resource-link
  about: Links to a resource that it does not have.
  trips: [content.resource-link-readable]
  steps:
    - {on: send, at: result/content/*, where: {type: resource_link}, set: {uri: "test://no-longer-here"}}

- name: last-modified-as-http-date
  about: Writes lastModified in tool results as an HTTP date.
  trips: [content.last-modified-iso8601]
  steps:
    - {on: send, at: result/content/*/annotations, set: {lastModified: "Sun, 12 Jan 2025 15:00:58 GMT"}}

- name: last-modified-as-epoch
  about: Writes lastModified of one listed resource as seconds since 1970.
  trips: [content.last-modified-iso8601]
  steps:
    - {on: send, at: result/resources/*, where: {uri: "test://filler_4"}, set: {annotations/lastModified: "1736694058"}}

- name: content-type-as-media-type
  about: Returns a block whose type is "application/json".
  trips: [schema.messages-match]
  steps:
    - on: send
      when: {request: {params: {name: test_multiple_content_types}}}
      at: result/content/0
      set: {type: application/json}

- name: unusual-content
  about: Writes base64, MIME types, dates and links in rare but legal forms.
  steps:
    - on: send
      at: result/content/*
      where: {type: image}
      set: {data: "iVBORw0K\r\nGgoAAA-_\nAA", mimeType: IMAGE/vnd.example.Thing+png}
    - {on: send, at: result/content/*, where: {type: audio}, set: {mimeType: 'audio/L16; rate=8000;note="a b"'}}
    - {on: send, at: result/content/*/resource, remove: mimeType}
    - {on: send, at: result/content/*/annotations, set: {lastModified: "20250112T150058,5+0100"}}
    - {on: send, at: result/content/*, where: {type: resource_link}, set: {uri: "https://example.com/report.pdf"}}
    - {on: send, at: result/resources/*, set: {annotations/lastModified: "2025-01-12"}}
    - on: send
      at: result/messages/*/content
      where: {type: image}
      set: {data: AAA, mimeType: application/octet-stream}
