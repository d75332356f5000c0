reminders:
  kind: objects
  tools: [add_reminder, change_reminder, get_reminders]
  about: Each with id, kind, text, person, state, due and repeats.
