- rule: elicitation.required-error-lists-urls
  kind: response
  at: /error
  when: {value.code: -32042}
  expect:
    data:
      elicitations:
        $type: array
        $len: {$min: 1}
        $each: {mode: url, elicitationId: {$type: string}, url: {$type: string}, message: {$type: string}}
  says: data.elicitations with at least one entry, each with the mode url, an elicitationId, a url and a message
