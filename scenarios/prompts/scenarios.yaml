- id: prompts/get
  each: "${samples.prompts}"
  steps:
    - call: {method: prompts/get, params: "${item.params}"}
