- name: list-size
  about: a tool that tells how many items a list has
  fixtures:
    - tool: test_list_size
