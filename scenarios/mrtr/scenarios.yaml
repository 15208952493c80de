- id: mrtr/round-trip
  each: [asks-roots, asks-several, keeps-state, state-only]
  steps:
    - &begin
      call: {role: "${item}"}
      given: &asks {result: {resultType: input_required}}
      as: first
    - retry: {of: first, rounds: 4}
      expect: &completes
        rule: mrtr.retry-self-contained
        result: &done {resultType: {$not: input_required}, isError: {$not: true}}
        says: the final result, once everything that it asked for is answered

# With its stream already open, a server may be tempted to put the question there as a request.
- id: mrtr/asks-on-open-stream
  revisions: 2026-07-28..
  steps:
    - call: {role: reports-then-asks, params: {_meta: {progressToken: "${unique}"}}}

- id: mrtr/answer-used
  each: [asks-name, asks-sample, asking-prompt, asking-resource]
  steps:
    - *begin
    - retry: {of: first, rounds: 4}
      expect:
        rule: mrtr.retry-self-contained
        result: {$all: [*done, $mentions: assay-answer]}
        says: a final result that repeats our answer, assay-answer

# A new process may hold another key, so a refusal on stdio would show nothing.
- id: mrtr/another-connection
  transports: [sse, http]
  each: [asks-name, keeps-state, state-only, asking-prompt, asking-resource]
  steps:
    - *begin
    - connect: {bare: true}
      as: other
    - retry: {of: first, rounds: 4}
      on: other
      expect:
        rule: mrtr.retry-self-contained
        result: *done
        says: the final result, although the retry came on another connection

# The only scenario that leaves this tool waiting, so that on a server which cannot bear that the control still works.
- id: mrtr/abandoned
  steps:
    - &start {call: {role: asks-in-turn}, given: *asks, as: first}
    - retry: {of: first, rounds: 4}
      given: {result: *done}
    - *start
    - call: "${probe}"
      expect: {rule: mrtr.abandonment-tolerated, outcome: result, says: other requests to be served meanwhile}
    - call: {role: asks-in-turn}
      as: second
      expect: &afresh
        rule: mrtr.abandonment-tolerated
        outcome: result
        result: {resultType: input_required}
        says: the first question again, after an earlier call was left unanswered
    - check: second
      given: *asks
    - retry: {of: second}
      given: *asks
    - call: {role: asks-in-turn}
      as: third
      expect: *afresh
    - check: third
      given: *asks
    - retry: {of: third, rounds: 4}
      expect:
        rule: mrtr.abandonment-tolerated
        outcome: result
        result: *done
        says: the final result, after earlier calls were left unanswered
    - *start
    - retry: {of: first, patch: {params: {_meta: {io.modelcontextprotocol/clientCapabilities: {elicitation: null}}}}}
      flawed: false
      expect:
        rule: mrtr.only-declared-capabilities
        $not: {result: {inputRequests: {$contains: {method: elicitation/create}}}}
        says: no elicitation/create unless the request declares elicitation

- id: mrtr/missing-answer
  each:
    - {role: asks-name, patch: {}}
    - {role: asks-name, patch: {inputResponses: {assay-unasked: {action: accept, content: {}}}}}
    - {role: asks-several, patch: {}}
    - {role: keeps-state, patch: {inputResponses: null}}
    - {role: asking-prompt, patch: {}}
    - {role: asking-resource, patch: {}}
  steps:
    - &begin-item
      call: {role: "${item.role}"}
      given: {result: {resultType: input_required, inputRequests: {$len: {$min: 1}}}}
      as: first
    - &control {retry: {of: first}, given: {result: *done}}
    - *begin-item
    - retry: {of: first, partly: true, patch: {params: "${item.patch}"}}
      flawed: false
      expect:
        rule: mrtr.missing-response-asked-again
        when: {$not: {result: *done}}
        otherwise: the server did without the answer
        result: {resultType: input_required}
        says: another input_required result, since an answer was left out

- id: mrtr/extra-answer
  each:
    - {role: asks-name, extra: &form {action: accept, content: {name: assay-unasked, context: assay-unasked}}}
    - {role: asks-name, extra: {action: decline}}
    - {role: asks-several, extra: {roots: []}}
    - {role: asking-prompt, extra: *form}
    - {role: asking-resource, extra: *form}
  steps:
    - *begin-item
    - *control
    - *begin-item
    - retry: {of: first, patch: {params: {inputResponses: {assay-extra: "${item.extra}"}}}}
      flawed: false
      expect:
        rule: mrtr.extra-responses-ignored
        result: {$all: [*done, $not: {$mentions: assay-unasked}]}
        says: the same outcome as without the answer that it did not ask for

- id: mrtr/malformed-answer
  each:
    - {role: asks-name, answer: 12345}
    - {role: asks-name, answer: {action: perhaps, content: {name: assay-answer}}}
    - {role: asks-sample, answer: {}}
    - {role: asks-roots, answer: {roots: none}}
    - {role: asking-prompt, answer: text}
    - {role: asking-resource, answer: 12345}
  steps:
    - *begin-item
    - *control
    - *begin-item
    - retry: {of: first, answers: {result: "${item.answer}"}}
      expect: &not-taken
        rule: mrtr.responses-validated
        outcome: {$in: [result, error, refused]}
        $not:
          result:
            # Some tools refuse in plain words.
            $all: [*done, $not: {content: {$contains: {text: {$regex: "(?i-u)invalid|malformed|error|fail|expected"}}}}]
        says: an error or the question again, since the answer is not a result of the kind asked for

- id: mrtr/malformed-answers
  each: [text, []]
  steps:
    - &name {call: {role: asks-name}, given: *asks, as: first}
    - *control
    - *name
    - retry: {of: first, patch: {params: {inputResponses: "${item}"}}}
      expect: {<<: *not-taken, says: "an error or the question again, since inputResponses is not an object"}

# Each control comes first, so a server that remembers what an earlier request declared shows it too.
- id: mrtr/undeclared
  each:
    - {role: asks-name, lacks: elicitation, method: elicitation/create, declares: {}}
    - {role: asks-sample, lacks: sampling, method: sampling/createMessage, declares: {}}
    - {role: asks-roots, lacks: roots, method: roots/list, declares: {}}
    - {role: asking-prompt, lacks: elicitation, method: elicitation/create, declares: {}}
    - {role: asking-resource, lacks: elicitation, method: elicitation/create, declares: {}}
    - {role: asks-several, lacks: roots, method: roots/list, declares: {sampling: {}, elicitation: {}}}
    - {role: asks-what-is-declared, lacks: elicitation, method: elicitation/create, declares: {sampling: {}}}
    - {role: asks-what-is-declared, lacks: sampling, method: sampling/createMessage, declares: {elicitation: {}}}
  steps:
    - call: {role: "${item.role}"}
      given: &asks-for-it {result: {inputRequests: {$contains: {method: "${item.method}"}}}}
    - call: {role: "${item.role}", capabilities: "${item.declares}"}
      expect:
        rule: mrtr.only-declared-capabilities
        $not: *asks-for-it
        says: no ${item.method} unless the request declares ${item.lacks}
