roles:
  never-a-task: {tool: direct}
  task-quick: {tool: quick, text: Finished.}
  task-slow: {tool: slow}
  task-only: {tool: quick}
  task-tool-error: {tool: refuse}
  task-rpc-error: {tool: crash, code: -32603}
  task-asks: {tool: ask}
  task-asks-two: {tool: ask_two}
  task-asks-in-turn: {tool: ask_in_turn}
