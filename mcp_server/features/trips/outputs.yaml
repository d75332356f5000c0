trips:
  kind: objects
  tools: [get_trips]
  about: Each with id, destination, first_day, last_day, nights and state.
trip:
  kind: object
  tools: [plan_trip, get_trips, book_trip]
  about: The one in hand, with id, destination, dates, wishes and hotels. Where invented is true, it is a sample.
