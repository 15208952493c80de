- name: ignores-invalid-cursor
  about: Answers a made-up cursor with the first page.
  trips: [pagination.invalid-cursor]
  steps:
    - on: receive
      where: {params: {cursor: {$not: {$regex: '^\w+@\d+$'}}}}
      remove: params/cursor

- name: endless-pages
  about: Points the last page of its tool list back at itself.
  trips: [pagination.terminates]
  steps:
    - on: send
      where: {result: {tools: {$type: array}, nextCursor: {$absent: true}}}
      set: {result/nextCursor: "${request.params.cursor}"}
