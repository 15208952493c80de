- rule: resources.uri-unique
  kind: response
  method: resources/list
  at: /result/resources
  when: {value: {$type: array, $len: {$min: 1}}}
  expect: {$unique: /uri}
  says: a URI that no other resource on the page has

- rule: resources.uri-well-formed
  at: &uris
    - /result/resources/*/uri
    - /result/contents/*/uri
    - /result/content/*/uri
    - /result/content/*/resource/uri
    - /result/messages/*/content/uri
  method: &carriers [resources/list, resources/read, tools/call, prompts/get]
  # What we supplied is not the server's doing.
  when: {value: {$type: string}, request.params: &not-echoed {$not: {$any: [{uri: "${value}"}, {arguments: {$contains: "${value}"}}]}}}
  expect: {$format: uri}

- rule: resources.uri-well-formed
  at: /params/uri
  method: notifications/resources/updated
  when: {value: {$type: string}}
  expect: {$format: uri}

- rule: resources.custom-scheme-rfc3986
  at: *uris
  method: *carriers
  when: {value: &has-scheme {$regex: '^[^:/?#]+:'}, request.params: *not-echoed}
  expect: &good-scheme {$regex: '^[A-Za-z][A-Za-z0-9+.-]*:'}
  says: &scheme a scheme of a letter and then only letters, digits, "+", "-" and "."

- rule: resources.custom-scheme-rfc3986
  at: /params/uri
  method: notifications/resources/updated
  when: {value: *has-scheme}
  expect: *good-scheme
  says: *scheme

- rule: resources.template-rfc6570
  kind: response
  method: resources/templates/list
  at: /result/resourceTemplates/*/uriTemplate
  when: {value: {$type: string}}
  expect: {$format: uri-template}

- rule: resources.blob-base64
  method: *carriers
  at: [/result/contents/*/blob, /result/content/*/resource/blob, /result/messages/*/content/resource/blob]
  when: {value: {$type: string}}
  expect: {$format: base64}

- rule: resources.text-or-blob
  method: *carriers
  at: [/result/contents/*, /result/content/*/resource, /result/messages/*/content/resource]
  expect: {$not: {text: {$type: string}, blob: {$type: string}}}
  says: text or blob, not both
