trips:
  kind: objects
  tools: [get_trips]
  about: Each with id, destination, first_day, last_day, nights and state.
trip:
  kind: object
  tools: [plan_trip, set_trip_stop, remove_trip_stop, choose_trip_hotel, get_trips, book_trip]
  about: The one in hand, with id, destination, dates, wishes and hotels. Where invented is true, it is a sample.
