# `violating` breaks only a keyword that is peculiar to the dialect, and `mistyped` one that all dialects share.
- name: default-dialect
  about: a tool whose schema names no dialect and needs 2020-12
  fixtures:
    - tool: test_schema_default_dialect
      arguments: {pair: [a, 1]}
      violating: {pair: [1, a]}
      mistyped: {pair: 1}

- name: declared-dialect
  about: a tool whose schema names an older dialect and needs it
  fixtures:
    - tool: test_schema_draft_07
      arguments: {pair: [a, 1]}
      violating: {pair: [1, a]}
      mistyped: {pair: 1}

- name: unresolved-ref
  about: a tool whose schema refers to a document that does not exist
  fixtures:
    - {tool: test_schema_unresolved_ref, arguments: {value: 1}}
