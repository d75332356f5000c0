rules:
  word: "(calendar[s]|calender|calander|schedule|agenda|planner)"
  calendar: "([<the>] [family|house|household|shared|whole|entire|daily|work] <word>|[<the>] {known_calendar:calendar}['s] <word>)"
  "on": "(on|in|to|into|onto) <calendar>"
  time: "[for|on|of] [the date of] {calendar_time:when}"
  events: "[<the>|any|a|an|all [<the>]] [upcoming|scheduled|calendar] (event[s]|appointment[s]|meeting[s]|plans|engagements|commitments)"
  planned: "(on|going on|happening|planned|scheduled|booked|lined up|coming up|set [up]|in store)"
  have: "((do|did|will) <we> have|have <we> [got]|<we> have [got]|is there|are there)"
  add: "(add|put [down|in]|place|enter|mark [down]|note [down]|write [down|in]|pencil [in]|stick|pop|schedule|book|create|make|set [up]|save|include|block (out|off))"
  intend: "(remember to|make sure to|go ahead and|<we> (must|shall|have to|[have] got to|should))"
  remove: "[<intend>] (<cancel>|take [off|out]|wipe|call off|strike|scratch|cross off|unschedule)"
  move: "(move|reschedule|shift|push [back]|postpone|bump|switch|change|put off|bring forward)"
  it: "(it|that [one|event|meeting|appointment]|this (one|event|meeting|appointment))"
  event: "{known_event} [<on>]"
  must: "((do|will|would) <we> (need|have) to|(should|must|shall|do) <we>|<we> (need to|have to|should)|to)"
  leave: "(leave [home|the house]|set (off|out)|head (out|off)|get going|go) [by]"
  runs: "[now|is now|is|will|will now|is going to|has been] (run[s]|running|go[es]|going|last[s]|extended|overrunning) [on|over|late] [now]"
  until: "(until|till|til|to|through)"
  journey: "[only|about|around|roughly|just] {travel_minutes:minutes}"

intents:
  - intent: calendar.query
    tool: get_calendar
    sentences:
      - "[<show>] [<time>] (what [else|items|things]|is [there] anything|anything|everything) [is|was|<have>] [<now>] [<planned>|to do [that is]] [<time>] <on> [<time>]"
      - "[<time>] (what [else]|is [there] anything|anything|<have> (anything|something|much)) [is|<have>] <planned> <time> [<on>]"
      - "<time> what (is|<have>) <planned>"
      - "(what [else] <have>|<have> anything) <time>"
      - "(what <have>|<have> anything) (<planned>|<on>) [<on>] [<time>]"
      - "what (am i|are we) (doing|up to) <time>"
      - "[<show>|look at|what is|what about|how is|<we> want] <calendar> [events|entries] [<time>]"
      - "(<show>|what is [on]) [<the>] {calendar_time:when}['s] (<word>|events|appointments|meetings)"
      - "(what|how) [does|is] <calendar> [look[s]|looking|is] [like] [<time>]"
      - "(what|how) (does|is) [<the>] {calendar_time:when} (look|looking) [like] <on>"
      - "what is {calendar_time:when} like <on>"
      - "does <calendar> (have|show) anything [<time>]"
      - "(what|which|how many) <events> [are|is|<have>] [<planned>] [<on>] [<time>] [<on>]"
      - "(<have>|<show> [about]|what are) <events> [<planned>] [<on>] [<time>] [<on>]"
      - "any (events|appointments|meetings|plans) [<time>]"
    examples:
      - what's on the calendar today
      - what have we got on this weekend
      - do I have any meetings tomorrow afternoon
      - show me next week's schedule

  - intent: calendar.query
    tool: get_calendar
    strength: weak
    sentences:
      - "(what|how) (does|is) [<the>] {calendar_time:when} (look|looking) [like]"
      - "(what <have>|<have> anything) to do <time>"
      - "[<time>] (what|which|does|do <we>|did you|is there|are there|check|<show>|<we> (must|got to) know) {calendar_question}"
      - "(when|what time|what day|where) (is|are|was) {any_event}"
      - "(when|what time) does {any_event} (start|begin|end|finish)"
    examples:
      - how is Friday looking

  - intent: calendar.query
    tool: get_calendar
    context: calendar_asked
    sentences:
      - "(and|what about|how about) <time>"
    examples:
      - what about Friday

  - intent: calendar.query
    tool: get_calendar
    sentences:
      - "(when|what time|what day|what date|where|how long) (is|are|was|<have>) <event>"
      - "(when|what time|what day) is {event_off_calendar}"
      - "what is the (date|time) of <event>"
      - "(when|what time) (does|do|will) <event> (start|begin|end|finish|get out|come|arrive)"
      - "(is [there]|<have>|did <we> (add|put)|did you (add|put)) {event_off_calendar}"
      - "(is there|do <we> have) {known_event}"
      - "does <calendar> (have|include|show) [an event (called|named)] {any_event}"
      - "(search|check|look (in|at|through)) <calendar> for {any_event}"
      - "(find|look up|tell <me> about) {event_off_calendar}"
    examples:
      - when is the dentist appointment
      - is the school play on my calendar

  - intent: calendar.query
    tool: get_calendar
    arguments: {about: next}
    sentences:
      - "what (is|<have>) [up|on|coming [up]] next [<on>] [today]"
      - "what is coming up [<on>]"
      - "((what|when|where) is|what time is|<show>) <the> next (event|appointment|meeting|thing) [<on>]"
    examples:
      - what's next on the calendar
      - what is coming up

  - intent: calendar.query
    tool: get_calendar
    arguments: {about: free}
    sentences:
      - "(am i|are we|will <we> be|is {known_calendar:calendar}) (free|busy|available|booked|around) [<time>]"
      - "is (<calendar>|<the> day) (free|clear|open|empty|busy) [<time>]"
      - "is [<the>] {calendar_time:when} (free|clear|open|busy) [<on>]"
      - "<have> [any] (free time|time free|a gap) <time>"
    examples:
      - am I free at 4
      - are we busy on Saturday morning

  - intent: calendar.leave.query
    tool: get_calendar
    arguments: {about: leave_by}
    sentences:
      - "[by] (when|what time|how soon) <must> <leave> [<time>]"
      - "[by] (when|what time|how soon) <must> <leave> (for|to (get to|make|reach|be at)|to) {any_event} [on time|in time]"
      - "how long (until|before|till) <we> (need|have) to <leave> [for {any_event}]"
      - "(what|when) is <the> (leave by [time]|leaving time) [for {any_event}]"
    examples:
      - when do I need to leave for the swim lesson
      - what time should we head out

  - intent: calendar.add
    tool: add_event
    sentences:
      - "[<intend>] (<add>|make [a] note of) {event_on_calendar}"
      - "(<we> (need|want|would like)|get|have) {new_event} (added|put) <on> [{event_time}]"
      - "(schedule|pencil in|block (out|off)) {timed_event}"
      - "(add|schedule|create|set up|make|new|arrange|put in|put down) {new_occasion}"
      - "(book|set|put|plan) {timed_occasion}"
      - "(<add> [<a>] [new]|new) (calendar (event|entry|item|appointment)|event) [{new_event}]"
      - "(on|in|for|to) <calendar> [(on|for) {day:when}] <add> {new_event}"
      - "mark <calendar> [for|with] {new_event}"
      - "{timed_event} <add> (it|that) <on>"
      - "(for|on) {day:when} <add> {event_on_calendar}"
    examples:
      - add a budget meeting to the calendar today from 5:30 to 6 pm
      - put yoga on my calendar every Tuesday at 6 pm
      - schedule a haircut for Friday at 2
      - create a new event

  - intent: calendar.add
    tool: add_event
    strength: weak
    sentences:
      - "(<we> have [got]|{known_calendar:calendar} has [got]|there is) {timed_occasion}"
    examples:
      - I have a dentist appointment on Friday at 3

  - intent: calendar.move
    tool: change_event
    arguments: {action: move}
    sentences:
      - "<move> [the (time|date|day) (of|for)] <event> [back|forward|up] (to|for|until|till) {event_move:to} [instead]"
      - "<event> (is now|now (starts|begins)|(has|has been|'s been|was|got|is|is being) (moved|rescheduled|pushed [back]|postponed|changed) (to|for|until)|moved to) {event_move:to} [instead|now]"
      - "(push [back]|postpone|delay|put off) <event> [back] [by|for] {event_minutes:minutes}"
      - "(move|shift|bump) <event> (back [by] {event_minutes:minutes}|[by] {event_minutes:minutes} later|by {event_minutes:minutes})"
      - "(move|shift|bring|pull) <event> ((forward|up) [by] {event_fewer_minutes:minutes}|[by] {event_fewer_minutes:minutes} earlier)"
      - "<event> (starts|is starting|will start) ({event_minutes:minutes} late[r]|{event_fewer_minutes:minutes} (early|earlier))"
      - "<event> (is|has been) (delayed|pushed back|postponed) [by] {event_minutes:minutes}"
      - "(move|reschedule|postpone) <event>"
      - "reschedule {any_event} [(to|for) {event_move:to}]"
    examples:
      - move the swim lesson to tomorrow at 3:45 pm
      - push the staff meeting back half an hour

  - intent: calendar.move
    tool: change_event
    arguments: {action: move}
    strength: weak
    sentences:
      - "(move|postpone) {any_event} to {event_move:to}"
    examples:
      - move the plumber to Friday

  - intent: calendar.move
    tool: change_event
    arguments: {action: move, scope: series}
    sentences:
      - "<move> (every|all [of] [<the>]|the whole) <event> [series] to {event_move:to}"
      - "<move> <event> to {event_move:to} (from now on|every week|for good|permanently)"
    examples:
      - move every piano lesson to 5 pm

  - intent: calendar.move
    tool: change_event
    arguments: {action: move}
    context: calendar_event
    sentences:
      - "[no] (<move> <it> [back] to|make (it|that)) {event_move:to} [instead]"
      - "(push|move) <it> back [by] {event_minutes:minutes}"
    examples:
      - move it to Friday

  - intent: calendar.extend
    tool: change_event
    arguments: {action: extend}
    sentences:
      - "<event> <runs> <until> {event_move:to} [now|instead]"
      - "<event> [now|will|will now|is going to|is now] (end[s]|finish[es]|ending|finishing) {event_move:to} [now|instead]"
      - "<event> (will not|is not going to|does not) (end|finish|be (over|done)) (until|till|before) {event_move:to}"
      - "<event> <runs> [by|for] [about] {event_minutes:minutes} (late|over|long|longer|behind)"
      - "<event> [is|will|is going to] ((run[s]|running|go|going) (over|late|long)|overrun[s]|overrunning|[has been] extended) [[by] {event_minutes:minutes}]"
      - "(extend|lengthen|stretch) <event> [<until> {event_move:to}|[by|for] {event_minutes:minutes}]"
      - "(make|let) <event> ((end|finish|run <until>) {event_move:to}|{event_minutes:minutes} longer|{event_fewer_minutes:minutes} shorter)"
      - "(shorten|cut) <event> [short] by {event_fewer_minutes:minutes}"
      - "<event> [will|is] (end[s]|finish[es]|ending|finishing) {event_fewer_minutes:minutes} (early|earlier)"
      - "add {event_minutes:minutes} to <event>"
      - "(change|move|set) the end [time] (of|for) <event> to {event_move:to}"
      - "(i am|we are) [going to be] stuck in <event> <until> {event_move:to}"
    examples:
      - the budget meeting now runs until 7
      - my meeting is running 30 minutes late
      - extend the piano lesson by a quarter of an hour

  - intent: calendar.extend
    tool: change_event
    arguments: {action: extend}
    context: calendar_event
    sentences:
      - "(<it> <runs> <until>|<it> [now] (ends|finishes)|extend <it> <until>) {event_move:to}"
    examples:
      - it runs until 8

  - intent: calendar.extend
    tool: change_event
    arguments: {action: set_length}
    sentences:
      - "(make <event> [last]|<event> [now|will] (last[s]|take[s])|(shorten|extend|cut) <event> to) {event_minutes:minutes} [long]"
    examples:
      - make the staff meeting two hours long

  - intent: calendar.rename
    tool: change_event
    arguments: {action: rename}
    sentences:
      - "(rename|change the (name|title) of) <event> (to|as) {text:to}"
    examples:
      - rename the staff meeting to quarterly review

  - intent: calendar.place
    tool: change_event
    arguments: {action: set_place}
    sentences:
      - "(change|set) the (place|location|venue) (of|for) <event> to {travel_place:to}"
      - "<event> (is now|will be|has moved to be) (at|in) {travel_place:to}"
      - "(move <event>|<event> has moved) to {known_place:to}"
    examples:
      - the piano lesson is now at the town hall

  - intent: calendar.remove
    tool: change_event
    arguments: {action: remove}
    sentences:
      - "[do] <remove> {event_off_calendar}"
      - "<remove> (from|off) <calendar> {any_event}"
      - "(<cancel>|call off|skip) {known_event}"
      - "<cancel> [<the>] (event|appointment) (called|named|titled) {any_event}"
      - "there is no {cancelled_event}"
      - "{known_event} (is|was|has been|got) (cancelled|canceled|called off|off)"
    examples:
      - take the picnic off my calendar
      - cancel tomorrow's piano lesson

  - intent: calendar.remove
    tool: change_event
    arguments: {action: remove}
    context: calendar_event
    sentences:
      - "((delete|remove) <it>|cancel (that|this) (event|meeting|appointment)|<remove> <it> (from|off) <calendar>)"
    examples:
      - delete it

  - intent: calendar.remove
    tool: change_event
    arguments: {action: remove, scope: series}
    sentences:
      - "<cancel> (the (whole|entire) {known_event} series|[the] (repeating|recurring|weekly) ({known_event}|{event_off_calendar})|{known_event} (for good|from now on|permanently))"
    examples:
      - cancel the piano lessons for good

  - intent: calendar.remove
    tool: change_event
    arguments: {action: clear}
    sentences:
      - "[completely] (clear [out]|wipe|empty|erase|free up) <calendar> [clean] [<time>]"
      - "make sure (<calendar> is (clear|empty) <time>|{calendar_time:when} is (clear|empty) <on>)"
      - "(leave|keep) [the date of] {calendar_time:when} (open|free|clear) <on>"
      - "{calendar_time:when} (needs to|should) be cleared <on>"
      - "(clear|free up) [<the>] {calendar_time:when}['s] [<word>|<on>]"
      - "<remove> (everything|all [of] [<the>] [calendar] (events|appointments|meetings|entries|plans)|[<the>] (events|entries)) [<time>] (from|off|on|in) <calendar> [<time>]"
      - "<cancel> all [of] [<the>] [calendar] (events|appointments|meetings|plans) [<time>]"
      - "<cancel> everything <time>"
      - "<cancel> (all [of]|every) ({known_event}|{event_off_calendar})"
    examples:
      - clear my calendar for Friday
      - cancel all my meetings tomorrow

  - intent: calendar.travel
    tool: set_travel_time
    sentences:
      - "{travel_place:place} is [now|actually] <journey> (away|from (here|home|the house|us)|drive|walk|by (car|bus|bike|train)) [away|by (car|bus|bike|train)|on foot] [now]"
      - "it (takes [<me>]|is) <journey> to [(get|drive|walk|cycle|go) to] {travel_place:place} [from (here|home)]"
      - "(getting|driving|walking|the (drive|walk|trip|journey)) to {travel_place:place} (takes|is) <journey>"
      - "[set|change] [the] (travel|driving|drive) time (to|for) {travel_place:place} (is|to|as) <journey>"
      - "{travel_place:place} takes <journey> to (get to|reach)"
      - "(<we> live|we are) <journey> [away] from {travel_place:place}"
    examples:
      - the library is 20 minutes away
      - it takes a quarter of an hour to get to school

  - intent: calendar.travel.query
    tool: get_travel_time
    sentences:
      - "how (far [away]|many minutes away) is {known_place:place} [from (here|home)]"
      - "how long (does it take [<me>]|is it) to [(get|drive|walk) to] {known_place:place}"
      - "what is the travel time (to|for) {travel_place:place}"
    examples:
      - what's the travel time to the pool

  - intent: calendar.buffer
    tool: set_leave_buffer
    sentences:
      - "(set|change|make) <the> [leave by|leaving|leave|travel] buffer [time] [to|at] {travel_minutes:minutes}"
      - "<the> [leave by|leaving|leave|travel] buffer (is|should be) {travel_minutes:minutes}"
      - "(give <me>|allow|use|add|leave|<we> (want|need|like)) [a] {travel_minutes:minutes} [of] (buffer|to spare) [when (leaving|<we> leave)|before events]"
    examples:
      - set the buffer to 10 minutes
      - give me ten minutes to spare when I leave

  - intent: calendar.assign
    tool: assign_calendar
    sentences:
      - "<the> {name:calendar} calendar (belongs to {name:person}|is {name:person}'s)"
    examples:
      - the office calendar belongs to Sam
