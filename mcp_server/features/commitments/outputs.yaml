commitments:
  kind: objects
  tools: [get_commitments, add_commitment, change_commitment]
  about: Each with id, task, due, overdue, person and important.
