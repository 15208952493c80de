- name: lists-roots
  about: a tool that asks for the client's roots and names them in its result
  fixtures:
    - tool: test_list_roots
