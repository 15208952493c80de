# Shows the observers and watches every kind of content, also where the revision lacks it and must do without.
- id: content/kinds
  each:
    - text-content
    - image-content
    - audio-content
    - embedded-content
    - mixed-content
    - annotated-content
    - linked-content
    - structured-content
    - structured-array
    - image-prompt
    - embedding-prompt
  steps:
    - call: {role: "${item}"}
