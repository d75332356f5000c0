medicines:
  kind: objects
  tools: [add_medicine, change_medicine, stop_medicine, record_dose, get_medicines, get_doses]
  about: Each with id, person, drug, dose, directions, schedule, reminders, due, next, last_taken and warning.
doses:
  kind: objects
  tools: [add_medicine, change_medicine, stop_medicine, record_dose, get_medicines, get_doses]
  about: The last week's, latest first, each with id, label, outcome, at and due.
