- name: icon-relative-src
  about: Gives a tool an icon with a relative path.
  trips: [icons.src-form]
  steps:
    - {on: send, at: result/tools/*/icons/*, set: {src: /static/icon.png}}

- name: server-icon-plain-data-uri
  about: Gives itself an icon whose data URI is not base64.
  trips: [icons.src-form]
  steps:
    - {on: send, at: result/serverInfo, set: {icons: &plain [src: "data:image/svg+xml,%3Csvg/%3E"]}}
    - {on: send, at: result/_meta/io.modelcontextprotocol~1serverInfo, set: {icons: *plain}}

- name: icon-sizes-in-one-string
  about: Gives a prompt an icon with two sizes in one string.
  trips: [icons.sizes-format]
  steps:
    - on: send
      at: result/prompts/*
      where: {name: test_filler_4}
      set: {icons: [{src: "https://example.com/icon.png", sizes: [any, 48x48 96x96]}]}

- name: unusual-icons
  about: Has icons over plain HTTP, without a type, and with sizes in capitals.
  revisions: 2025-11-25..
  steps:
    - on: send
      at: result/resourceTemplates/*
      set:
        icons:
          - {src: "HTTP://example.org/icon", sizes: [48X48, any], theme: dark}
          - {src: "data:image/svg+xml;charset=utf-8;base64,PHN2Zy8+", sizes: []}
