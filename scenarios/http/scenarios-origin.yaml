- id: http/foreign-origin
  steps:
    - call: "${probe}"
      given: {outcome: result}
    - call: "${probe}"
      headers: {Origin: "https://untrusted.example"}
      as: foreign
      expect:
        rule: http.origin-403
        when: {outcome: {$any: [error, refused]}}
        status: 403
        says: HTTP 403
    - check: server
      given: {local: true, credentials: false}
      otherwise: a server that is remote or authenticated may trust every origin
    - check: foreign
      expect:
        rule: [http.origin-rejected, sse.origin-rejected]
        outcome: {$any: [error, refused]}
        says: a refusal
