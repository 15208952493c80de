- name: binary-resource
  about: a resource that is binary and never changes
  fixtures:
    - resource: test://static-binary

- name: failing-resource
  about: a resource that fails inside the server
  fixtures:
    - resource: test://internal-error

- name: template
  about: a template with a known expansion
  fixtures:
    - {template: "test://template/{id}/data", uri: "test://template/123/data"}

- name: mixed-template
  about: a template whose resources differ in media type
  fixtures:
    - {template: "test://typed/{subtype}", uris: ["test://typed/plain", "test://typed/markdown"]}
