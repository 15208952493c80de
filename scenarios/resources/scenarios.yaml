- id: resources/read
  each: "${samples.resources}"
  steps:
    - call: {method: resources/read, params: {uri: "${item}"}}
