timers:
  kind: objects
  tools: [start_timer, change_timer, get_timers]
  about: Each with id, name, state, seconds and seconds_left.
