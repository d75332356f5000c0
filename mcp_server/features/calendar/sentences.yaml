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
  event: "[<hedge>] {known_event} [<on>]"
  hedge: "(sorry|[it] looks like|it seems|i think|i am afraid|turns out|heads up|by the way|fyi|update|change of plan[s]|ugh|oh no|bad news)"
  noting: "[(remember|note|[just] so you know|by the way|fyi) [that]]"
  is: "(is|'s)"
  going_to: "[now] (will|<is> [now] going to|<is> [now] due to) [now|probably]"
  ends: "[now|<is> [now]|<going_to> [be]] (end[s]|finish[es]|ending|finishing|wrap[s] up)"
  overruns: "[<is> [now]|<going_to> [be]|has] ((run[s]|ran|running|go|going|gone|went) (over|late|long)|overrun[s]|overran|overrunning|[[has|'s] been|got|was] extended)"
  same_time: "[[at] [the] same time]"
  must: "((do|will|would) <we> (need|have) to|(should|must|shall|do) <we>|<we> (need to|have to|should)|to)"
  leave: "(leave [home|the house]|set (off|out)|head (out|off)|get going|go) [by]"
  runs: "[now|<is> [now|also]|<going_to> [be]|(has|'s) [now] [been]|got|was] (run[s]|ran|running|go[es]|going|last[s]|extended|overrun[s]|overrunning|continue[s]) [on|over|late|long] [now]"
  until: "(until|till|til|to|through)"
  from_home: "from (here|home|(the|our|my) (house|place)|us)"
  journey: "[only|about|around|roughly|just|like] {travel_minutes:minutes}"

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
      - "[is there] anything else [<planned>] <time>"
      - "what is on"
      - "what (<is> {known_calendar:calendar} (doing|up to)|(has|does|is) {known_calendar:calendar} (got|have) [<planned>]) <time>"
      - "(does|has) {known_calendar:calendar} (have|got) anything [<planned>] <time>"
      - "[<show>|look at|what is|what about|how is|<we> want] <calendar> [events|entries] [<time>]"
      - "(<show>|what is [on]) [<the>] {calendar_time:when}['s] (<word>|events|appointments|meetings)"
      - "(what|how) [does|is] <calendar> [look[s]|looking|is] [like] [<time>]"
      - "(what|how) (does|is) [<the>] {calendar_time:when} (look|looking) [like] <on>"
      - "what is {calendar_time:when} like <on>"
      - "does <calendar> (have|show) anything [<time>]"
      - "(what|which|how many) <events> [are|is|<have>] [<planned>] [<on>] [<time>] [<on>]"
      - "(<have>|<show> [about]|what are) <events> [<planned>] [<on>] [<time>] [<on>]"
      - "any (events|appointments|meetings|plans) [<time>]"
      - "(what is|what <have>|is there anything) in <the> diary [for|on] {time_to_come:when}"
      - "(what|how) (does|is) (my|our) {day_part:when} (look|looking) [like]"
      - "what (is|are) <the> plan[s] <time>"
      - "(what is|what are|<show>) [the] list of <events> [<on>] [<time>]"
      - "[<show>] <the> {calendar_time:when} <word>"
      - "<show> about <events> [that] <we> have [<time>]"
    examples:
      - anything else today
      - what's on the calendar today
      - what have we got on this weekend
      - do I have any meetings tomorrow afternoon
      - show me next week's schedule
    slots:
      - "{calendar_time:when}"
    paraphrases: |
      what's in store for me on Thursday
      have I any appointments coming this week
      run through my day
      how busy is tomorrow
      tell me my plans for the weekend
      what am I booked for on the 12th
      is anything happening on June 3rd
      I'd like to know what my schedule holds
      give me the rundown of next week
      did I put something down for Monday
      what's my agenda looking like
      which meetings are lined up this afternoon
      am I meeting anyone today
      I need to see the calendar for April
      do I have somewhere to be tonight
      for the 9th, what is written on my calendar
      check whether I've got events on Sunday
      read out today's appointments
      where do I have to be tomorrow morning
      what events are on the way
      my schedule for the day please
      who am I seeing on Friday
      tell me more about the event on Saturday
      is my haircut on the calendar
      what time did I schedule the meeting with Priya
      how many appointments did I have last month
      look up what I've planned for New Year's Eve
      anything I should be at between 2 and 5
      what did I save on the calendar for the first of May
      is there room in my schedule on Wednesday
      let me know about upcoming events
      what are this week's commitments
      when's my next doctor's visit
      show what's been scheduled
      does my planner say anything about the 20th
      what's going on with me next Tuesday
      details of today's meeting
      is the team lunch still in my calendar
      tell me the date of the event named book club
      I wonder if I'm tied up on the fifth
      what is the plan for today
      summarize my week
      do I have a date set for the conference
      have I got an appointment on Wednesday
      is there a meeting in my diary next month
      what must I attend on the 4th
      I've got what planned on Saturday
      my plans this week
      how much of Tuesday is taken by meetings
      what's on the books for October 12
      are there things to do on my calendar this weekend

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
      - "(when|what time|what day|what date|how long) (is|are|was|<have>) <event>"
      - "when (am i|are we|do <we>) (meet[ing] [with]|see[ing]) {any_event}"
      - "(when|what time|what day) is {event_off_calendar}"
      - "what is the (date|time) of <event>"
      - "(when|what time|what day) (is|are) <event> (coming|arriving|visiting)"
      - "who is (coming [over|round]|visiting) <time>"
      - "(when|what time) (does|do|will) <event> (start|begin|end|finish|get out|come|arrive)"
      - "(is [there]|<have>|did <we> (add|put)|did you (add|put)) {event_off_calendar}"
      - "(is there|do <we> have) {known_event}"
      - "(is {known_event} [still] on|have <we> got {known_event})"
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
    arguments: {about: after}
    sentences:
      - "(what [else] (is|comes|happens|<have>|(am i|are we) doing)|(is there|<have>) anything) [<planned>|next] [<on>] (after|following) <event>"
    examples:
      - what's after the meeting
      - do I have anything after my dentist appointment

  - intent: calendar.query
    tool: get_calendar
    arguments: {about: after}
    context: calendar_event
    sentences:
      - "[what [else] (is|comes|<have>)|[is there] anything] after <it>"
    examples:
      - and after that

  - intent: calendar.query
    tool: get_calendar
    arguments: {about: free}
    sentences:
      - "(am i|are we|will <we> be|is {known_calendar:calendar}) (free|busy|available|booked|around) [<time>]"
      - "is (<calendar>|<the> day) (free|clear|open|empty|busy) [<time>]"
      - "is [<the>] {calendar_time:when} (free|clear|open|busy) [<on>]"
      - "<have> [any] (free time|time free|a gap) <time>"
      - "when (am i|are we) (free|available) <time>"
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
      - "(do <we> (need|have) to|should <we>|is it time to) (leave|set off|head out|get going) (yet|now|soon|for {known_event} [yet|now|soon])"
      - "(will|can) <we> [still] (make it|get there|be on time|be in time|be late) (to|for) {known_event} [on time|in time]"
      - "(what|when) is <the> (leave by [time]|leaving time) [for {any_event}]"
    examples:
      - when do I need to leave for the swim lesson
      - what time should we head out
    slots:
      - "{known_event}"
    paraphrases: |
      what time must we be out the door
      tell me when to set off for the dentist
      how much longer can I stay before leaving for the meeting
      I need to know when to get in the car for practice
      when ought we to head off to be on time
      am I going to be late if I leave now
      what's the latest I can leave for my appointment

  - intent: calendar.add
    tool: add_event
    sentences:
      - "[<intend>] (<add>|make [a] note of) {event_on_calendar}"
      - "(<we> (need|want|would like)|get|have) {new_event} (added|put) <on> [{event_time}]"
      - "(schedule|pencil in|block (out|off)) {timed_event}"
      - "(add|schedule|create|set up|make|new|arrange|put in|put down) {new_occasion}"
      - "(book {booked_occasion}|(set|put|plan) {timed_occasion})"
      - "(put|add|pop|stick|write) {new_event} (in|to|into) <the> diary {event_to_come}"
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
    needs: "(<add>|added|adding|scheduled|new|need[s]|want|like|have|go|plan|arrange|reserve|record|log|invite|repeat|keep|get)"
    unless: "(<undoing>|read|moved|switched|changed|rescheduled|postponed|pushed|(off|from|out of) <calendar>)"
    gist: add an event to the calendar
    slots:
      - "(<add>|need|want|like|have) {event_on_calendar}"
      - "(<add>|need|want|like|have [got]|there is) {timed_event} (so|and|<add>|can you|please)"
      - "{timed_event} (needs to|should|has to|must|can) (go|be)"
      - "(<add>|arrange|plan|have) {timed_event}"
      - "(called|named|titled) {text:title}"
      - "{event_time}"
    paraphrases: |
      I want the school concert on my calendar for May 6
      I'm seeing the optician Tuesday at 10, put that in
      get Dad's retirement party into the schedule
      my calendar needs an entry for the marathon
      please have lunch with Ana added for Friday
      block some time tomorrow for the gym
      there's a parents' evening on the 14th, save the date
      note on the calendar that we're away next weekend
      arrange a meeting with Raj for Monday morning
      I'd like a new event made
      book club should go on the calendar every first Wednesday
      make an entry for the vet on the 3rd at 9
      record my interview on the planner for Thursday
      reserve Saturday afternoon on my calendar for the move
      can the recital be put on the family calendar
      set a repeating event for bin day
      I've got a flight on July 2, add it to my agenda
      mark the 18th as our anniversary
      new appointment, physio, next Wednesday 4 pm
      log a call with the accountant at 11 tomorrow
      keep March 30 on my calendar for the wedding
      plan a catch up with the team at the office on Friday
      create something in my calendar for tonight
      add this event with these people
      I need to schedule an appointment
      let my calendar show a barbecue on Sunday
      put me down for tennis at 6 on the calendar
      set the date of the fundraiser in my calendar as October 9
      I need the museum visit on my calendar for the 8th of August
      I want our holiday in Spain shown on the calendar from June 1
      the beach day belongs on the calendar for Sunday
      we need a camping weekend on the schedule for May
      get my flu jab onto the calendar
      set up a calendar notice for the bake sale on Friday

  - intent: calendar.add
    tool: add_event
    strength: weak
    sentences:
      - "(<we> have [got]|{known_calendar:calendar} (has [got]|'s got)|there is) {timed_occasion}"
      - "[<word>] (add|put in|put down|set up|create) {clocked_event}"
      - "add {dated_event}"
    examples:
      - add brunch on Sunday
      - I have a dentist appointment on Friday at 3

  - intent: calendar.offer
    tool: add_event
    strength: weak
    asks_first: true
    gist: put that on the calendar
    sentences:
      - "<noting> {announced_event}"
      - "{book_club}"
      - "<noting> {newcomer:calendar} (has [got]|'s got) {timed_occasion}"
    examples:
      - book club next Thursday at 8
      - the plumber is coming on Thursday at 10
      - Leo's birthday party is on Saturday from 2 to 4
      - Mia has swimming on Thursday at 4
      - we're going to Grandma's on Sunday

  - intent: calendar.move
    tool: change_event
    arguments: {action: move}
    sentences:
      - "<move> [the (time|date|day) (of|for)] <event> [back|forward|up] (to|for|until|till) <same_time> {event_move:to} <same_time> [instead]"
      - "<move> <event> from {old_time} to {event_move:to} <same_time> [instead]"
      - "<event> (<is> now|now (starts|begins)|((has|'s) [been]|was|got|is [being]) (moved [up|back|forward]|rescheduled|pushed [back]|put back|brought forward|postponed|changed) (to|for|until)|moved to) {event_move:to} <same_time> [instead|now]"
      - "<event> (<is>|starts|begins|<is> starting|<going_to> (be|start)) {event_move:to} (now|instead)"
      - "<event> (<is>|starts|begins) {event_move:to} (not|instead of|rather than) {former_time}"
      - "(change|move|make) <event> [to] (start|begin) {event_move:to}"
      - "(push [back]|postpone|delay|put off) <event> [back] [by|for] {event_minutes:minutes}"
      - "(move|shift|bump) <event> (back [by] {event_minutes:minutes}|[by] {event_minutes:minutes} later|by {event_minutes:minutes})"
      - "(move|shift|bring|pull) <event> ((forward|up) [by] {event_fewer_minutes:minutes}|[by] {event_fewer_minutes:minutes} earlier)"
      - "<event> (starts|is starting|will start) ({event_minutes:minutes} late[r]|{event_fewer_minutes:minutes} (early|earlier))"
      - "<event> (is|has been) (delayed|pushed back|postponed) [by] {event_minutes:minutes}"
      - "(move|reschedule|postpone) <event>"
      - "reschedule {any_event} [(to|for) {event_move:to}]"
    examples:
      - the dentist is at 7 not 6:30
      - move the swim lesson to tomorrow at 3:45 pm
      - push the staff meeting back half an hour
    needs: "(move|moved|moving|reschedule|rescheduled|shift|shifted|push|pushed|postpone|postponed|change|changed|switch|switched|instead)"
    unless: "<undoing>"
    gist: move an event
    slots:
      - "(to|for|until) {event_move:to}"
      - "{known_event}"
    paraphrases: |
      I need the dentist appointment moved to Thursday
      can the team meeting be pushed to 4
      we'll have to do the piano lesson on Friday instead
      get my haircut rescheduled for next week
      the interview has to shift to the morning
      I'd like to have that appointment changed to 2 pm
      let's have the meeting postponed until Monday
      my checkup needs moving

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
      - "(<event>|{event_by_time}) <runs> <until> {event_move:to} [now|instead]"
      - "<event> <ends> {event_move:to} [now|instead]"
      - "<event> <overruns> [and|so] [it] (<ends>|[<runs>] <until>) {event_move:to} [now|instead]"
      - "<event> <is> now <until> {event_move:to}"
      - "<event> (<going_to> be|should be) (over|done|finished) (by|at) {event_move:to} [now|instead]"
      - "<event> [<overruns> [and|so] [it|<we>]] (will not|<is> not going to|does not) [now] (end|finish|be (over|done|finished|out)) (until|till|before) {event_move:to} [now]"
      - "<event> (<going_to> (take|need|run|last)|needs|<is> taking) ({extra_minutes:minutes}|{event_minutes:minutes} (more|longer))"
      - "<event> [<runs>|<overruns>] (for|by) {extra_minutes:minutes}"
      - "<event> <runs> [by|for] [about] {event_minutes:minutes} (late|over|long|longer|behind)"
      - "<event> <overruns> [[by] [about] {event_minutes:minutes}]"
      - "(extend|lengthen|stretch) <event> [<until> {event_move:to}|[by|for] {event_minutes:minutes}]"
      - "(make|let|change|update|set) <event> ([to|so [that] it] (<ends>|(run[s]|go[es]|last[s]) <until>) {event_move:to}|{event_minutes:minutes} longer|{event_fewer_minutes:minutes} shorter)"
      - "(shorten|cut) <event> [short] by {event_fewer_minutes:minutes}"
      - "<event> [will|is] (end[s]|finish[es]|ending|finishing) {event_fewer_minutes:minutes} (early|earlier)"
      - "add {event_minutes:minutes} to <event>"
      - "(change|move|set|push) (the (end|finish) [time] (of|for) <event>|<event> ['s] (end|finish) [time]) [back] to {event_move:to}"
      - "((i am|we are) [going to be]|<we> will be) [stuck] (in|at) <event> <until> {event_move:to} [now]"
    examples:
      - the meeting will be over by 5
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
      - "[there is] no {cancelled_event}"
      - "<event> (<is>|was|(has|'s) been|got) (cancelled|canceled|called off|off|not (on|happening)) [<time>|now|anymore]"
    examples:
      - take the picnic off my calendar
      - cancel tomorrow's piano lesson
    needs: "(<undoing>|off|out|take|scratch|strike|no longer|not (need|needed|necessary|want|going|happening)|free)"
    unless: "(add|added)"
    gist: take an event off the calendar
    slots:
      - "(<remove>|undo) {event_off_calendar}"
      - "(need|want|like|have|get) {any_event} (removed|taken|deleted|off|gone|erased|cancelled|canceled)"
      - "(called|named|titled) {any_event}"
      - "{known_event}"
    paraphrases: |
      the picnic isn't happening, so take it out of the calendar
      I want Friday's dinner removed from my schedule
      I can't make the dentist, delete that appointment
      my calendar shouldn't have the gala any more, erase it
      have the 3 o'clock meeting cancelled
      get the conference off my agenda
      do away with the next event
      I'm no longer going to yoga on Tuesday, remove it
      drop whatever I have with Tom from the calendar
      that birthday entry can be deleted
      scrap the event I just made
      open my calendar and remove the brunch
      on May 5 there's a recital, get rid of it
      the appointment on the 8th needs to come off
      unbook my lunch tomorrow, take it off
      please erase this event
      we called off the trip so clear it from the calendar
      eliminate the staff party from my planner
      I don't need the haircut on my calendar now
      find the meeting with Lena and cancel it
      remove my upcoming appointment
      I'd like the book fair off my schedule
      get that lunch out of my calendar
      I want tomorrow's call off the calendar
      the workshop isn't needed on my calendar
      we need the sleepover gone from Saturday's calendar
      I shall be deleting the gym session from my agenda
      the calendar entry for the 2nd is wrong, take it away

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
      - "<we> (want|need) (<calendar>|<events> <on>) [<time>] [to be] cleared"
      - "<cancel> (all [of]|every) ({known_event}|{event_off_calendar})"
    examples:
      - clear my calendar for Friday
      - cancel all my meetings tomorrow
    needs: "(clear|cleared|empty|emptied|wipe|wiped|blank|free|all|everything|every|whole|entire|anything)"
    unless: "(add|added|read|show|tell)"
    gist: clear the calendar
    slots:
      - "{calendar_time:when}"
    paraphrases: |
      I want nothing on my calendar Friday, wipe it
      get rid of everything I have planned tomorrow
      make my schedule empty for the 10th
      all of Monday's events can be deleted
      free my whole afternoon
      have next week's calendar cleared out
      I'm sick so cancel every appointment today
      blank out my agenda for June 1
      erase anything scheduled on Sunday
      take all the events out of my calendar
      reset my entire calendar

  - intent: calendar.travel
    tool: set_travel_time
    sentences:
      - "<noting> {travel_place:place} <is> [now|actually] <journey> (away|<from_home>|drive|walk|ride|on foot|by (car|bus|bike|train)) [away|<from_home>|by (car|bus|bike|train)|on foot] [now]"
      - "<noting> (it [usually|only] (takes [<me>]|is)|<we> need|allow) <journey> [drive|walk|ride] to ((get|drive|walk|cycle|bike|go|travel) to {travel_place:place}|(the|my|our) {travel_place:place}|{named_place:place}) [<from_home>]"
      - "<noting> (getting|driving|walking|[<the>] (drive|walk|trip|journey|commute)) to {travel_place:place} (takes|is) <journey>"
      - "{known_place:place} <is> [now|actually] {event_minutes:minutes} [now]"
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
      - "how long (does it take [<me>]|is it|is the (drive|walk|trip)) to [(get|drive|walk) to] {known_place:place}"
      - "what is the travel time (to|for) {travel_place:place}"
    examples:
      - what's the travel time to the pool

  - intent: calendar.buffer
    tool: set_leave_buffer
    sentences:
      - "(set|change|make) <the> [leave by|leaving|leave|travel] buffer [time] [to|at] {travel_minutes:minutes}"
      - "<the> [leave by|leaving|leave|travel] buffer (is|should be) {travel_minutes:minutes}"
      - "(give <me>|allow|use|add|leave|<we> (want|need|like)) [a] {travel_minutes:minutes} [of] (buffer|to spare) [when (leaving|<we> leave)|before events]"
      - "<we> (like|want|prefer) to (arrive|be|get there) {travel_minutes:minutes} early"
    examples:
      - set the buffer to 10 minutes
      - give me ten minutes to spare when I leave

  - intent: calendar.assign
    tool: assign_calendar
    sentences:
      - "<the> {name:calendar} calendar (belongs to {name:person}|is {name:person}'s)"
    examples:
      - the office calendar belongs to Sam

  - intent: calendar.query
    tool: get_calendar
    arguments: {about: place}
    sentences:
      - "where (is|are) <event>"
      - "what is the (place|location|address) (of|for) <event>"
    examples:
      - where's the dentist appointment

  - intent: calendar.query
    tool: get_calendar
    context: calendar_event
    arguments: {about: place}
    sentences:
      - "where is <it>"
    examples:
      - where is it

  - intent: calendar.query
    tool: get_calendar
    arguments: {about: countdown}
    sentences:
      - "how (long|many (days|sleeps|weeks|hours)) [is it|are there] (until|till|before|to) <event>"
      - "how long [is it] (until|till|before) <the> next (event|appointment|meeting)"
    examples:
      - how many days until the dentist
      - how long until my next appointment

  - intent: calendar.query
    tool: get_calendar
    arguments: {about: last}
    sentences:
      - "when was <the> last {known_event}"
      - "when did <we> last (have|go to|see) {known_event}"
    examples:
      - when was my last haircut

  - intent: calendar.query
    tool: get_calendar
    arguments: {about: clashes}
    sentences:
      - "(<have>|any) [any] (conflicts|clashes|overlaps|double bookings) [<on>] [<time>]"
      - "(does anything (clash|overlap|conflict)|(am i|are we) double booked) [<time>]"
    examples:
      - do I have any conflicts on Friday

  - intent: calendar.leave.query
    tool: get_calendar
    context: calendar_event
    arguments: {about: leave_by}
    sentences:
      - "[by] (when|what time) <must> <leave> [for <it>]"
      - "how (long does it take [<me>] to get there|far [away] is <it>)"
    examples:
      - how long does it take to get there

  - intent: calendar.place
    tool: change_event
    context: calendar_event
    arguments: {action: set_place}
    sentences:
      - "<it> (is|will be) (at|in) {travel_place:to}"
    examples:
      - it's at the Elm Street clinic

  - intent: calendar.extend
    tool: change_event
    context: calendar_event
    arguments: {action: set_length}
    sentences:
      - "(make <it> [last] {event_minutes:minutes} [long]|<it> [only] (lasts|takes) {event_minutes:minutes}|<it> is [only] {event_minutes:minutes} long)"
    examples:
      - make it 45 minutes long

  - intent: calendar.remove
    tool: change_event
    strength: weak
    asks_first: true
    arguments: {action: remove}
    sentences:
      - "(cancel|call off) {event_by_time}"
    examples:
      - cancel my 1:30 tomorrow

  - intent: calendar.buffer.query
    tool: set_leave_buffer
    sentences:
      - "(what|how (long|big)) is <the> [leave by|leaving|leave|travel] buffer [time]"
    examples:
      - what's the buffer
