roles:
  never-a-task: {tool: direct}
  task-quick: {tool: quick, text: Finished.}
  task-slow: {tool: slow}
  task-only: {tool: refuse}
  task-tool-error: {tool: refuse}
  task-rpc-error: {tool: crash, code: -32603}
  task-asks: {tool: ask}
  awaits-client-task: {tool: delegate}
