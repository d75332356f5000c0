undone:
  kind: integer
  tools: [undo_change]
  about: The ledger line of the change that was undone.
