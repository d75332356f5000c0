rules:
  today: "[for|of] (today|<now>|here)"
  unit: "(date|day [of the (week|month|year)]|month|year|weekday)"

intents:
  - intent: clock.time
    tool: get_time
    arguments: {part: time}
    sentences:
      - "[<now>] [what] time [of day] (is it|it is|do you have|have you got|do you make it) [<today>]"
      - "[what is|<show>|do you have|have you [got]|got|have] [the] [current|present|exact|local|right] time [is] [of day] [<today>]"
      - "what the [current] time is [<today>]"
      - "how late is it [<today>]"
      - "what ((does|is) the clock say[ing]|hour is it|is the hour)"
    examples:
      - what time is it
      - have you got the time
      - do you know what time it is
    unless: "(in {name}|zone|timezone)"
    paraphrases: |
      got the time on you
      what's the clock showing
      could you give me the time of day
      any idea what time we're at
      time check please
      tell me how late it's got
      I've lost track of time, what is it now
      what time have we reached
      the time right now is what
      is it noon yet
      I wonder what time it might be
      is it past five o'clock
      let me have the exact time
      what o'clock is it
      read me the clock
      present time please

  - intent: clock.time
    tool: get_time
    arguments: {part: time}
    sentences:
      - "(what time (is it|it is)|[what is] the [current|local] time) [<now>] [over] in {city:place} [<now>]"
    examples:
      - what time is it in London
      - what's the time in New Zealand right now

  - intent: clock.time
    tool: get_time
    sentences:
      - "[what is|<show>] [the] [current|today's] (time and [the] (date|day)|(date|day) and [the] time) [<today>]"
      - "what (time and (date|day)|(date|day) and time) is it [<today>]"
    examples:
      - what's the date and time

  - intent: clock.date
    tool: get_time
    arguments: {part: date}
    sentences:
      - "(what|which) [is] [the] <unit> (is it|it is|are we (in|on)|we are (in|on)|do we have|is this) [<today>]"
      - "[what is|<show>|have] [the|today's|todays|today] [current|full] (date|day of the (week|month)|day and date) [is] [<today>]"
      - "what is [the] [current] <unit> [<today>]"
      - "what ((the|today's|todays) <unit>|<unit> today) is [<today>]"
      - "(what|which) [is] [the] <unit> (is|was|will|would) [it] [be] [on] {day:when} [be] [on] [this year]"
      - "(what|which) <unit> (does|will) {day:when} (fall|land) on [this year]"
      - "what (is|was|will be) [the] <unit> [on|of|for] {day:when}"
      - "what [will] the <unit> [will] be [on] {day:when}"
      - "[what is|what was|<show>] {day:when}'s date"
      - "what is {day:when}"
      - "is (it|today) (monday|tuesday|wednesday|thursday|friday|saturday|sunday|the weekend) [today]"
      - "how (many [more] (days|sleeps)|long) [is it|are there|to go|left] (until|till|to|before) {day:when}"
      - "when is {day:when} [this year]"
    examples:
      - what's the date
      - what day is it
      - what's tomorrow's date
      - how many days until Christmas
      - what day is Christmas on this year
    slots:
      - "{day:when}"
    paraphrases: |
      which day of the month have we got
      I've lost track of what day it is
      remind me of the date
      today is the what
      I need the date for this form
      what's the calendar date today
      tell me the day, month and year
      is today the 14th
      what will the date be in ten days
      any idea which weekday this is
      give me tomorrow's date
      what day does the 25th land on
      date check
      what month are we in now
      I'd like to know the full date
      what's the date going to be next Friday
      which day comes tomorrow
      today's what day exactly
      what was the date yesterday
      three days from now is what date
      say what day of the week it is
      what year is this
      information on today's date please

  - intent: clock.set
    tool: set_clock
    sentences:
      - "(set|change|correct|fix) (the|your) (clock|time|date and time|time and date) [to {clock_time}]"
      - "[no] (the [right|correct] time is|it is (now|actually)) {clock_time}"
      - "(the|your) (clock|time) is wrong"
    examples:
      - set the clock to 4:30 pm
      - your clock is wrong

  - intent: clock.confirm
    tool: confirm_clock
    sentences:
      - "(the|your) (clock|time) is (right|correct)"
    examples:
      - the clock is right
