- id: errors/unadvertised-list
  each: [tools, prompts, resources]
  applies: {server.capabilities: {$type: object}, "server.capabilities.${item}": {$absent: true}}
  otherwise: no list is known to be unadvertised
  steps:
    - call: "${item}/list"
      expect:
        rule: errors.unadvertised-method
        applies: {outcome: {$not: result}}
        otherwise: the server serves the lists that it does not advertise
        error: {code: -32601}
        says: error -32601, since the server does not advertise ${item}
