- id: pagination/walk
  each: &lists [tools, prompts, resources, templates]
  applies: &served {"${item}.pages": {$len: {$min: 1}}}
  otherwise: &no-list the server serves no list
  steps:
    - check: "${item}"
      expect:
        rule: pagination.terminates
        when: {end: {$in: [end, cycle]}}
        end: end
        says: a last page, without nextCursor

# Here and below a clean first walk is a pass, and a flaw counts only if a second walk shows it again.
- id: pagination/continues
  each: *lists
  applies: &paged {"${item}.pages.0.nextCursor": {$type: string}}
  otherwise: &one-page no list has more than one page
  steps:
    - check: "${item}"
      as: first
      expect: {rule: pagination.cursor-continues, when: &followed {end: {$in: [end, limit]}}, <<: *followed}
    - {check: first, given: {$any: [{end: restart}, {outcome: error}]}}
    - walk: "${item}"
      given: {end: "${first.end}", requested: "${first.requested}"}
      expect:
        rule: pagination.cursor-continues
        <<: *followed
        says: the next page, for the cursor that was just issued

- id: pagination/repeats
  each: *lists
  applies: *paged
  otherwise: *one-page
  steps:
    - check: "${item}"
      given: *followed
      as: first
      expect:
        rule: pagination.no-repeats
        when: &distinct {$not: {repeat: {}}}
        otherwise: &changed the list changed between two walks
        <<: *distinct
    # Two different tools of one name are a matter for tools.name-unique.
    - {check: first, given: {repeat: {}, $not: {method: tools/list, repeat: {identical: false}}}}
    - walk: "${item}"
      given: {keys: {$sameItems: "${first.keys}"}, repeat: {key: "${first.repeat.key}"}}
      expect: {rule: pagination.no-repeats, <<: *distinct, says: each item on one page only}

- id: pagination/replay
  each: *lists
  applies: *paged
  otherwise: *one-page
  steps:
    - {check: "${item}", given: *followed, as: before}
    - {walk: {list: "${item}", pages: 1}, given: {pages: [{nextCursor: {$type: string}}]}, as: start}
    - walk: &second-page {list: "${item}", pages: 1, from: "${start.pages.0.nextCursor}"}
      given: {keys: {$len: {$min: 1}}}
      otherwise: the second page is empty, so it marks no place
      as: once
    - walk: *second-page
      as: twice
      expect:
        rule: pagination.cursor-stable
        when: &same-place
          $any: [{keys: {$sameItems: "${once.keys}"}}, {firstKey: "${once.firstKey}"}]
        otherwise: *changed
        <<: *same-place
    - check: twice
      given: {$not: *same-place, $any: [{outcome: error}, {keys: {$len: {$min: 1}}}]}
    # The list may have changed and changed back, so the first use has to fit it, and the flaw has to last.
    - &unchanged {walk: "${item}", given: {keys: "${before.keys}"}, otherwise: *changed}
    - check: before
      given: {$where: {before.pages.1.firstKey: "${once.firstKey}"}}
      otherwise: *changed
    - {walk: *second-page, given: {$not: *same-place}, otherwise: *changed}
    - *unchanged
    - {walk: *second-page, given: {$not: *same-place}, otherwise: *changed}
    - check: twice
      expect:
        rule: pagination.cursor-stable
        firstKey: "${once.firstKey}"
        says: a page that starts with ${once.firstKey}, as it did when this cursor was first used

- id: pagination/gaps
  each: *lists
  applies: *served
  otherwise: *no-list
  steps:
    - call: {role: list-size, params: {arguments: {list: "${item}"}}}
      given: {result: {_meta: {count: {$type: integer}}}}
      as: size
    - check: "${item}"
      expect:
        rule: pagination.no-gaps
        when: {end: end}
        count: {$min: "${size.result._meta.count}"}
        says: all the ${size.result._meta.count} items that the server has

- id: pagination/invalid-cursor
  connection: exclusive
  each: *lists
  applies: *served
  otherwise: *no-list
  steps:
    - {check: "${item}", as: listing}
    - call: {method: "${listing.method}", params: {cursor: "${absent}_cursor_${unique}"}}
      expect:
        - rule: pagination.invalid-cursor
          error: {code: -32602}
          says: error -32602, for a cursor that was never issued
        - rule: pagination.invalid-cursor-survived
          when: &no-reply {outcome: {$in: [silent, closed]}}
          $not: *no-reply
          says: some response to an invalid cursor
      as: refusal
    - {check: refusal, given: {$not: *no-reply}}
    - walk: {list: "${item}", pages: 1}
      expect:
        rule: pagination.invalid-cursor-survived
        outcome: result
        says: a list that works after an invalid cursor, as it did before
