list:
  kind: string
  tools: [add_to_list, change_list, get_list]
  about: The name of the list.
items:
  kind: objects
  tools: [add_to_list, change_list, get_list]
  about: What is on it now, each with id, text and ticked.
