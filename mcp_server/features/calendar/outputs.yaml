events:
  kind: objects
  tools: [get_calendar, add_event, change_event]
  about: Each with id, title, start, end, all_day, location, travel_minutes, leave_by, calendar and person.
event:
  kind: object
  tools: [add_event, change_event]
  about: The one that was added or changed, with id, title, start and end.
