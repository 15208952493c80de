# These are marked as flawed, so that a lost request is reported here and not as unanswered.
- id: stdio/chunks
  connection: exclusive
  steps:
    - call: "${probe}"
      given: {outcome: result}
    - send: {lines: [call: "${probe}", call: "${probe}"]}
      flawed: true
      expect:
        rule: stdio.reads-by-line
        responses: {$count: {of: {result: {}}, is: {$min: 2}}}
        says: a result for each of two requests that were written at once
    - send: {lines: [call: "${probe}"], split_at: 12}
      flawed: true
      expect:
        rule: stdio.reads-by-line
        outcome: result
        says: a result for a request that was written in two pieces
    # The same with the cut inside a character, if the server can repeat such an id at all.
    - call: {method: "${probe}", id: ✓✓✓✓✓✓✓✓a}
      flawed: true
      wait: brief
      given: {outcome: result, id: ✓✓✓✓✓✓✓✓a}
    - send: {lines: [call: {method: "${probe}", id: ✓✓✓✓✓✓✓✓b}], split_at: 27}
      flawed: true
      expect:
        rule: stdio.reads-by-line
        outcome: result
        id: ✓✓✓✓✓✓✓✓b
        says: a result with the same id for a request that was cut in the middle of a character
