- name: null-next-cursor
  about: Ends its tool list with a null cursor instead of none.
  trips: [schema.messages-match]
  steps:
    - on: send
      where: {result: {tools: {$type: array}, nextCursor: {$absent: true}}}
      set: {result/nextCursor: null}
