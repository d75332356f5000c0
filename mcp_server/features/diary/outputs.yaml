entries:
  kind: objects
  tools: [get_diary]
  about: The latest first, each with id, day and text.
