things:
  kind: objects
  tools: [get_pantry, update_pantry]
  about: Each with name, level, amount, unit, days_left and running_out.
