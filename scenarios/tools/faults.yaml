- name: production
  about: Has no fixtures, only a few items such as a real server has, two to a page.
  server:
    fixtures: false
    filler: 0
    page_size: 2
    tools:
      - name: search_notes
        description: Finds notes that hold a word
        annotations: {readOnlyHint: true}
        inputSchema: {type: object, properties: {word: {type: string}}, required: [word]}
        text: No note holds ${arguments.word}.
      - {name: test_connection, description: Checks that the database can be reached}
      - name: delete_note
        description: Deletes a note for good
        annotations: {destructiveHint: true}
        inputSchema: {type: object, properties: {id: {type: integer}}, required: [id]}
    prompts:
      - name: summarise
        description: Summarises the notes on a topic
        arguments: [{name: topic, required: true}]
        completions: {topic: {values: [travel, work]}}
        text: Summarise my notes on ${arguments.topic}.
    resources:
      - {uri: "notes://index", name: index, mimeType: text/plain, text: There are no notes.}
    templates:
      - {uriTemplate: "notes://note/{id}", name: note, mimeType: text/plain, text: "Note ${arguments.id}"}

- name: many-tools
  about: Lists 5,000 tools on 100 pages, and no fixtures.
  server: {fixtures: false, filler_tools: 5000, page_size: 50}
