# It needs `scopes` beyond those that the server names to every client. `broader` holds scopes that imply them.
- name: scoped
  about: a tool that needs scopes of its own, which the role lists
  fixtures:
    - {tool: test_scoped, scopes: ["notes:read", "notes:write"], broader: ["mcp:admin"]}

- name: has-effect
  about: a tool that leaves a trace
  fixtures:
    - {tool: test_note, arguments: {key: "${unique}"}}

# `trace` is text that the result holds only after the effect.
- name: shows-effect
  about: a tool that shows the trace of has-effect
  fixtures:
    - {tool: test_read_note, arguments: {key: "${unique}"}, trace: noted}

- name: calls-upstream
  about: a tool that sends a request to the URL in its arguments, and returns the answer
  fixtures:
    - {tool: test_upstream, arguments: {url: "${issuer.upstream}"}}

- name: private-tool
  about: a tool that the user assay-first may call, and assay-second may not
  fixtures: [tool: test_private_tool]

- name: private-resource
  about: a resource that the user assay-first may read, and assay-second may not
  fixtures: [resource: "test://private"]

# `suggests` is a value that completing `argument` gives the first user only.
- name: private-prompt
  about: a prompt that the user assay-first may get, and assay-second may not
  fixtures:
    - {prompt: test_private_prompt, argument: project, suggests: project-of-the-first-user}

- name: remembers
  about: a tool that asks for a form with a text field, and stores the answer
  fixtures: [tool: test_remember_answer]

- name: recalls
  about: a tool that returns what the role remembers has stored for the caller
  fixtures: [tool: test_recall_answer]

- name: private-task
  about: a tool that runs as a task for ten seconds or more, which only the user who started it may reach
  fixtures: [tool: test_private_task]
