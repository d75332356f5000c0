commitments:
  kind: objects
  tools: [get_commitments, change_commitment]
  about: Each with id, task, due, overdue, person and important.
