- id: schema/default-dialect
  steps:
    - call: {role: default-dialect}
      given: &succeeded {result: {content: {$type: array}, isError: {$not: true}}}
    - call: {role: default-dialect, params: {arguments: "${roles.default-dialect.mistyped}"}}
      given: {$any: &refusals [{outcome: error}, {result: {isError: true}}]}
      otherwise: &unvalidated the tool does not validate its arguments in any dialect
    - call: {role: default-dialect, params: {arguments: "${roles.default-dialect.violating}"}}
      expect:
        rule: schema.default-dialect-applied
        when: &replied {outcome: {$any: [result, error]}}
        $any: *refusals
        says: an error for arguments that JSON Schema 2020-12 rejects

- id: schema/declared-dialect
  steps:
    - call: {role: declared-dialect}
      given: *succeeded
      otherwise: the tool refuses valid arguments, as it may if it does not support the dialect
    - call: {role: declared-dialect, params: {arguments: "${roles.declared-dialect.mistyped}"}}
      given: {$any: *refusals}
      otherwise: *unvalidated
    - call: {role: declared-dialect, params: {arguments: "${roles.declared-dialect.violating}"}}
      expect:
        rule: schema.declared-dialect-applied
        when: *replied
        $any: *refusals
        says: an error for arguments that the dialect in $schema rejects

- id: schema/unresolved-ref
  steps:
    - {call: {role: text-content}, given: *succeeded}
    - call: {role: unresolved-ref}
      expect:
        rule: schema.unresolved-ref-rejected
        when: *replied
        $any: *refusals
        says: an error for an argument whose schema cannot be resolved
