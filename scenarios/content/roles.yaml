- name: text-content
  about: a harmless tool that returns text
  fixtures: [tool: test_simple_text]

- name: image-content
  about: a tool that returns an image
  fixtures: [tool: test_image_content]

- name: audio-content
  about: a tool that returns audio
  fixtures: [tool: test_audio_content]

- name: embedded-content
  about: a tool that returns an embedded resource
  fixtures: [tool: test_embedded_resource]

- name: mixed-content
  about: a tool that returns several kinds of content
  fixtures: [tool: test_multiple_content_types]

- name: annotated-content
  about: a tool that returns annotated content
  fixtures: [tool: test_annotated_content]

- name: linked-content
  about: a tool that returns a link to a lasting resource
  fixtures: [tool: test_resource_link]

- name: structured-content
  about: a tool that returns structured content
  fixtures: [tool: test_structured_output]

- name: structured-array
  about: a tool whose structured content is not an object
  fixtures: [tool: test_structured_array]

- name: image-prompt
  about: a prompt that holds an image
  fixtures: [prompt: test_prompt_with_image]

- name: embedding-prompt
  about: a prompt that embeds a resource
  fixtures:
    - {prompt: test_prompt_with_embedded_resource, arguments: {resourceUri: "test://static-text"}}

- name: media-prompt
  about: a prompt that holds audio, a link and a resource of its own choice
  fixtures: [prompt: test_prompt_with_media]
