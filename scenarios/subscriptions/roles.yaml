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

- name: changes-list
  about: a tool that adds an item to the list in its argument `list`, or removes it if `present` is false
  fixtures:
    - {tool: test_change_list, arguments: {key: "${unique}"}}

- name: updates-resource
  about: a tool that changes the resource in its argument `uri`, which may be any under test://watched/
  fixtures:
    - {tool: test_update_resource, arguments: {uri: "test://watched/${unique}"}}

- name: ends-subscription
  about: a tool that ends each subscription to the resource in its argument `uri`
  fixtures:
    - {tool: test_end_subscription, arguments: {uri: "test://watched/${unique}"}}
