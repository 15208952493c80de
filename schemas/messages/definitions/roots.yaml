ListRootsResult:
  members:
    roots:
      - extends: [WithMeta]
        members: {uri: string, name?: string}
