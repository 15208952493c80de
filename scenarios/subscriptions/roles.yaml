# The triggers announce a change to listen requests and make none. Sessions need not hear of it.
- name: announces-tools
  about: a tool that announces a change of the tool list
  fixtures:
    - tool: test_trigger_tool_change

- name: announces-prompts
  about: a tool that announces a change of the prompt list
  fixtures:
    - tool: test_trigger_prompt_change

- name: announces-resources
  about: a tool that announces a change of the resource list
  fixtures:
    - tool: test_trigger_resource_change

# A scenario adds the argument `list`, and calls again with `present: false` to undo the change.
- name: changes-list
  about: a tool that adds an item to a list, or removes it
  fixtures:
    - {tool: test_change_list, arguments: {key: "${unique}"}}

- name: updates-resource
  about: a tool that changes a resource
  fixtures:
    - {tool: test_update_resource, arguments: {uri: "test://watched/${unique}"}}

- name: ends-subscription
  about: a tool that makes the server end a subscription
  fixtures:
    - {tool: test_end_subscription, arguments: {uri: "test://watched/${unique}"}}
