calendar.query:
  tool: get_calendar
  slots: &asked
    title: "text:title"
    when: "calendar_time:when"
    person: "whose_events:calendar"
    name: "calendar_name:calendar"
  refers: calendar_event
calendar.query/next:
  tool: get_calendar
  arguments: {about: next}
  slots: *asked
calendar.query/after:
  tool: get_calendar
  arguments: {about: after}
  slots: *asked
  refers: calendar_event
calendar.query/free:
  tool: get_calendar
  arguments: {about: free}
  slots: *asked
calendar.query/clashes:
  tool: get_calendar
  arguments: {about: clashes}
  slots: *asked
calendar.query/place:
  tool: get_calendar
  arguments: {about: place}
  slots: *asked
  refers: calendar_event
calendar.query/countdown:
  tool: get_calendar
  arguments: {about: countdown}
  slots: *asked
  refers: calendar_event
calendar.query/last:
  tool: get_calendar
  arguments: {about: last}
  slots: *asked
calendar.leave.query:
  tool: get_calendar
  arguments: {about: leave_by}
  slots: *asked
  refers: calendar_event
calendar.add:
  like: [calendar.offer]
  tool: add_event
  slots: &new
    title: "event_title:title"
    person: "event_owner:title"
    when: "event_time:when"
    duration: "event_minutes:minutes"
    place: "travel_place:place"
    name: "calendar_name:calendar"
calendar.offer:
  tool: add_event
  slots: *new
  strength: weak
  asks_first: true
calendar.move:
  like: [calendar.move/that, reminder.move]
  tool: change_event
  arguments: {action: move}
  slots: &change
    <<: &which {title: "text:title", person: "known_owner:title", when: "old_time:when", name: "anything:title"}
    to: "event_move:to"
    duration: "event_minutes:minutes"
  refers: calendar_event
  subject: "known_event:title"
  yields_to: [reminder.move, commitment.move]
calendar.move/that:
  tool: change_event
  arguments: {action: move}
  slots: *change
  context: calendar_event
calendar.move/earlier:
  tool: change_event
  arguments: {action: move}
  slots: &less {<<: *which, duration: "event_fewer_minutes:minutes"}
  refers: calendar_event
  subject: "known_event:title"
  yields_to: [reminder.move/earlier]
calendar.move/series:
  tool: change_event
  arguments: {action: move, scope: series}
  slots: *change
  refers: calendar_event
calendar.extend:
  tool: change_event
  arguments: {action: extend}
  slots: *change
  refers: calendar_event
calendar.extend/shorten:
  tool: change_event
  arguments: {action: extend}
  slots: *less
  refers: calendar_event
calendar.extend/length:
  tool: change_event
  arguments: {action: set_length}
  slots: *change
  refers: calendar_event
calendar.rename:
  tool: change_event
  arguments: {action: rename}
  slots: {<<: *which, to: "text:to"}
  refers: calendar_event
calendar.place:
  tool: change_event
  arguments: {action: set_place}
  slots: {<<: *which, place: "travel_place:to"}
  refers: calendar_event
calendar.remove:
  like: [calendar.remove/that, reminder.cancel]
  tool: change_event
  arguments: {action: remove}
  slots: *which
  refers: calendar_event
  subject: "known_event:title"
  yields_to: [reminder.cancel, commitment.remove]
calendar.remove/that:
  tool: change_event
  arguments: {action: remove}
  slots: *which
  context: calendar_event
calendar.remove/series:
  tool: change_event
  arguments: {action: remove, scope: series}
  slots: *which
  refers: calendar_event
calendar.remove/clear:
  tool: change_event
  arguments: {action: clear}
  slots: {title: "text:title", person: "known_owner:title", when: "calendar_time:when"}
calendar.travel:
  tool: set_travel_time
  slots: {place: "travel_place:place", duration: "travel_minutes:minutes"}
calendar.travel.query:
  tool: get_travel_time
  slots: {place: "travel_place:place"}
calendar.buffer:
  tool: set_leave_buffer
  slots: {duration: "travel_minutes:minutes"}
calendar.buffer.query:
  tool: set_leave_buffer
calendar.assign:
  tool: assign_calendar
  slots: {name: "text:calendar", person: "text:person"}
