- id: icons.src-form
  level: NOTE
  revisions: 2025-11-25..
  observe: wire
  rule: An icon's src is an HTTP(S) URL or a base64 data URI.
  spec:
    2025-11-25: basic/index#icons
  test: Read from every icon, none of which is fetched. Any origin and image type is allowed.
  fix: Use an absolute https URL, or embed the image as data:image/png;base64,... instead.

- id: icons.sizes-format
  level: NOTE
  revisions: 2025-11-25..
  observe: wire
  rule: An icon size is written like "48x48", or is "any".
  spec:
    2025-11-25: schema#icon
  test: Read from every icon that has sizes. The image itself is not measured.
  fix: Write each size as its own WIDTHxHEIGHT string, or "any" for a scalable image.

- id: icons.consumer-precautions
  level: MUST
  revisions: 2025-11-25..
  observe: none
  rule: A server that uses a client's icons handles them as untrusted input.
  spec:
    2025-11-25: basic/index#icons
  fix: Accept only https and data URIs, fetch without credentials, and check the type and size of the content.
  unchecked: What a server does with a client's icons does not show in its messages.
