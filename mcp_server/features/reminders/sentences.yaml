rules:
  set: "((set|put) [up|on|in]|setup|create|make|add|start|schedule|program|leave|get|give <me>|[<we>] (need|want|would like)|have|activate|arrange|initiate|turn on|enable) [<me>] [up]"
  new: "[<a>|<the>|another|one more] [<a>] [new|second|quick]"
  alarm: "(alarm[s] [clock]|wake up (call|alarm)|wakeup (call|alarm))"
  remind: "([do not forget to|remember to|you (need|have) to|make sure (to|you)] remind <me>|(be|get) reminded|help remind <me>|(send|give) <me> a (reminder|nudge|shout|ping|heads up)|<we> (need|want) reminding|do not let <me> forget|(alert|notify) <me> with a reminder)"
  reminders: "(<the> reminder[s] [list]|<the> list of reminders)"
  drop: "(<cancel>|(turn|switch|shut|take) off|stop|halt|end|undo|unset|eliminate|destroy|disregard|terminate|forget [about]|wipe|dismiss|<we> (do not|no longer) (need|want)|never mind)"
  move: "(move|change|reschedule|switch|shift|push|put|postpone|delay|reset|update|adjust|edit|bump|bring)"
  ask: "(<show>|report|repeat|(walk|run|take) <me> through|look|what|which|when|how (many|long|much)|(at|for) what|(do|did|have|has) (<we>|you)|is|are|will|was|were|any|check [on|out]|look (at|up)|find|review|describe|provide|brief <me>|let <me> (see|hear)|confirm|remind <me> (of|what|when))"
  finished: "(done|complete[d]|finished)"

intents:
  - intent: reminder.add
    tool: add_reminder
    sentences:
      - "[i said] <remind> [{errand}]"
      - "remind {reminded:person} (to|that|about) {errand}"
      - "remind {reminded:person} {reminder_time} (to|that|about) {reminder_text}"
      - "[i said] <set> <new> reminder [set] [for <me>] [{errand}]"
      - "(new|a) reminder [{errand}]"
      - "reminder (to|that|at) {errand}"
      - "reminder {reminder_time} (to|that) {reminder_text}"
      - "(add|put) {errand} (to|on|in|into) <reminders>"
      - "(add|put) (to|on|in) <reminders> {errand}"
      - "(tell|alert|notify|nudge|ping|prompt) <me> {reminder_time} (to|that) {reminder_text}"
      - "(alert|notify|nudge|ping|prompt|buzz) <me> {reminder_time} (about|of) {reminder_text}"
      - "(alert|notify|nudge|ping|prompt|buzz) <me> to {errand}"
      - "((alert|notify|nudge|ping|prompt|buzz) <me> about|tell <me> to) {timed_errand}"
      - "make sure [that] <we> [remember to|do not forget to] {timed_errand}"
      - "[<we> (need|have|must) [to]] (remember|do not forget) to {errand}"
      - "<set> <a> (event|appointment|calendar) reminder [{errand}]"
    examples:
      - remind me at ten to five to preheat the oven
      - remind me to call the plumber
      - remember to call Mum
      - ping me about the laundry in 40 minutes
      - nudge me in an hour about the laundry
      - set a reminder for tomorrow at 8 to defrost the chicken
      - remind Sam to pack his kit at 7 pm
      - don't let me forget the parcel on Friday
      - remind me every day at 8 pm to take my pills
    needs: "(remind|reminded|reminding|reminder[s]|remember|forget|notify|notified|notification|alert|alerted|nudge|ping|prompt|tell|memo|know)"
    unless: "(<cancel>|cancelled|deleted|removed) [<the>|<all>] [{name}] reminder[s]"
    gist: set a reminder
    slots:
      - "(remind <me>|reminded|reminder|remember|forget|notify <me>|alert <me>) (to|about|that|of) {errand}"
      - "<we> (need|have|got|must) to {errand} [so|and] [(can|could|will|would) you] [please] (remind|set|make|create|give|do not)"
      - "{reminder_time}"
    paraphrases: |
      I have to ring the bank at 3, don't let it slip my mind, remind me
      I'd like a nudge about the bins tonight
      could a reminder be made for the school run
      I must pay the rent Friday so set a reminder
      make me a note to remember the dry cleaning
      I keep forgetting my keys, remind me in the morning
      there's something I need reminding of
      a reminder for tomorrow would be great
      help me remember to feed the cat at six
      notify me an hour before the match starts
      I want a notification to stretch every hour
      please put in a reminder about mum's birthday
      I need to be told to take the chicken out at 4
      give me a heads up ten minutes ahead of my meeting
      send my husband a reminder to get petrol
      reminder needed, dentist, Monday
      don't allow me to forget the tickets
      be sure I remember to lock up tonight
      can I get reminded about the concert next week
      the plants need water on Sunday, please remind me
      create a weekly reminder for recycling day
      let's do a reminder
      how about reminding me at noon to eat
      prompt me to leave at quarter past
      keep me from forgetting to call gran, set a reminder
      make a memo reminding me to buy stamps
      alert me when it's time for my class on Tuesday
      reminder for 5 pm pick up the kids
      remind the family group about the picnic
      I'd appreciate a reminder to charge my phone
      schedule me a notification for the meeting tomorrow morning
      set a notice to remind me of the bill two days before
      jog my memory tomorrow about the parcel with a reminder
      new reminder please, it's for the vet
      I have to message Ola at 8 tonight, could you remind me
      warn me a quarter of an hour before my favourite show with a reminder
      send a reminder to my daughter about her kit
      I must email the school tomorrow so remind me

  - intent: reminder.add
    tool: add_reminders
    sentences:
      - "<remind> {errands}"
    examples:
      - remind me to buy flowers on Friday and to book a table on Saturday

  - intent: reminder.add
    tool: add_reminder
    strength: weak
    sentences:
      - "{led_errand}"
    examples:
      - tomorrow, remind me to ring the school at 9
      - when the plumber comes remind me to ask about the tap

  - intent: reminder.add
    tool: add_reminder
    arguments: {kind: medicine, text: medicine}
    sentences:
      - "<set> <new> (medicine|medication|pill) reminder [[for] {reminder_time}]"
    examples:
      - set a medicine reminder for 9 pm

  - intent: alarm.set
    tool: add_reminder
    arguments: {kind: alarm}
    sentences:
      - "<set> <new> [{alarm_name}] <alarm> [set] [for <me>] [{alarm_details}]"
      - "<set> <new> {rhythmic_alarm}"
      - "[new] <alarm> [set] [for] {alarm_time}"
      - "{alarm_time} <set> <new> <alarm>"
      - "new <alarm>"
      - "{led_alarm}"
      - "repeat <a> <alarm> [for] {alarm_time}"
      - "(make sure|see) [that] (<the>|there is an) <alarm> [is] set {alarm_details}"
      - "(wake|get) <me> up [{alarm_details}]"
      - "wake <me> [{alarm_details}]"
      - "wake {reminded:person} [up] {alarm_time}"
      - "{alarm_time} wake <me> [up]"
      - "[<we> (need|have|want|must) [to]] (wake up|get up|be (up|awake|woken [up])) [by] {alarm_time}"
      - "(ring|sound) (<a>|the) <alarm> {alarm_time}"
      - "(alert|buzz) <me> at {alarm_time}"
    examples:
      - wake me every weekday at 6:45
      - set an alarm in 20 minutes
      - on Friday, wake me at 7
      - set a nap alarm for 3:30
      - I need an alarm for 7 tomorrow called bins
      - set a weekday alarm for 6:30
      - set alarms for 6 am and 6:15 am
    needs: "(<alarm>|wake|waking|woken|awake|awaken|up|alert|ring|buzz|bed)"
    unless: "(<undoing>|snooze|stop|silence)"
    gist: set an alarm
    slots:
      - "out of bed {alarm_time}"
      - "{alarm_time}"
    paraphrases: |
      I have to be out of bed by 6
      make sure I'm awake at half past five
      I've an early flight so I need waking at 4 am
      alarm for the morning please, seven o'clock
      I'd like to be woken at eight on Saturday
      can I have an alarm every Monday at 6:15
      get an alarm ready for 5:45
      don't let me sleep past nine, set an alarm
      for tomorrow I want a 7 am alarm
      ring an alarm at 2 this afternoon
      I need my alarm to go off at ten
      put an alarm on for work days
      a wake up for 6:30 would be good
      have the alarm sound at noon daily
      let's set my morning alarm
      buzz me awake in two hours
      I want the same alarm again tomorrow
      schedule a recurring alarm on weekends for 9
      my alarm should ring at quarter to seven
      turn my alarms on for next week
      one alarm at 6 and one more at 6:10
      please prepare an alarm for my nap
      help me get up at 5 tomorrow
      I need to set up an alarm
      tonight at 11 sound an alarm
      give me a morning call at seven
      make the alarm repeat each Thursday at 8 pm
      new alarm for the school run
      alarm me at 3 pm
      an alarm is needed for my meeting at 4
      I get up at 7 on Fridays, set that alarm
      activate an alarm for sunrise
      keep an alarm for six in the evening
      add one more alarm half an hour after the first

  - intent: reminder.query
    tool: get_reminders
    sentences:
      - "<ask> {reminders_asked}"
      - "(what [was it|things|(are|were|is) (<the>|those) things] [that] [did|do|was]|<show> (what|the things [that])) <we> [had|was] (want[ed]|trying|need[ed]|supposed) to (remember|recall|keep in mind) [again|earlier]"
      - "(<show>|what (is|did <we> (put|include)) on) <the> list of things to remember"
      - "[<the>|all] [upcoming|today's] reminders [list]"
      - "what (do|did) <we> (need|have) to remember [for] {period:which}"
      - "reminders (for|about) {text:which}"
      - "(do <we> have|have <we> got|is [there]) anything set [for] {period:which}"
      - "what (reminders (does|has) {reminded:person} (have|got)|(has|is|does) {reminded:person} (got|have|need) to remember)"
      - "(what|which things) (did|do|have|was it) <we> (ask[ed] (you to remind <me>|to be reminded)|(want[ed]|need) (to be reminded|reminding)) [of|about|to do]"
      - "what (are you|will you be|were you) [going to|supposed to] remind[ing] <me> [of|about|to do] [{period:which}]"
      - "when (will you|are you going to) remind <me> (to|about|of) {text:which}"
    examples:
      - what reminders do I have
      - any reminders for tomorrow
      - when will you remind me about the plumber
    slots:
      - "(for|on) {period:which}"
      - "{period:which}"
    paraphrases: |
      what was I meant to remember
      was there something I asked you not to let me forget
      go through everything you're reminding me about
      I forgot what I wanted to be reminded of
      have I got a reminder about the dentist
      put my reminders on the screen
      which things did I tell you to remind me about
      is anything on my reminder list
      I know I asked you to remember something, what was it
      let me hear the reminders for this weekend
      my reminders, read them
      did I make a reminder for the gas bill
      what am I forgetting
      tell me what I needed to keep in mind
      are there reminders pending
      look in my reminders for anything about the car
      what time is the reminder for the school play
      I'd like to review the reminders I've made
      how many reminders are there for today
      what's the next thing you'll remind me of
      what were the items I had you keep track of
      reminders for this evening, any?
      I need to see last week's reminders
      run down what I'm supposed to be remembering
      check whether I've a reminder to call Dad
      bring up the reminder about the party
      what notifications have I set up
      there were things to remember, list them
      where is the reminder I made for groceries
      help me recall what I put down to remember

  - intent: reminder.query
    tool: get_reminders
    arguments: {show: missed}
    sentences:
      - "(did|have) <we> miss[ed] (any (reminders|alarms)|a reminder|anything)"
      - "(what|which) [reminders] (did|have) <we> miss[ed]"
      - "[<show>|are there|do <we> have|what are] [any|<the>] (missed|overdue) reminders"
    examples:
      - did I miss any reminders

  # Whatever else names the reminders is best answered by reading them.
  - intent: reminder.query
    tool: get_reminders
    strength: weak
    sentences:
      - "[{anything}] (<the> reminder[s] list|list of reminders|(my|our) reminders) [{anything}]"
    examples:
      - I'm curious about my reminders

  - intent: alarm.query
    tool: get_reminders
    arguments: {kind: alarm}
    sentences:
      - "<ask> {alarms_asked}"
      - "[<the>|all] [upcoming|current] alarms [list]"
      - "[<the>] next alarm"
      - "(when|what time) (am i|are we|are you|will you) (getting up|waking [<me>] [up]|being woken|wake <me> [up]) [{period:which}]"
    examples:
      - what time is my alarm set for
      - do I have any alarms tomorrow morning
    slots:
      - "(for|on) {period:which}"
      - "{period:which}"
    paraphrases: |
      when am I being woken tomorrow
      I can't remember if I set an alarm
      let me know about the alarms I've got
      is my morning alarm on
      put my alarms on the screen
      what hour is the wake up set to
      alarms for the weekend, are there any
      I'd like to check my alarm settings
      go over which alarms are active
      how long until the alarm rings
      did you set my alarm for work
      tell me if there's an alarm at 6
      my alarms, list them
      what's the earliest alarm I have
      confirm that tomorrow's alarm is in place
      how many alarms are turned on
      have a look at today's alarms
      I want to know when the next alarm sounds
      details of my alarms please
      which days does my alarm repeat
      will an alarm go off in the morning
      status of the alarm
      verify my wake up time
      are all my alarms still set

  - intent: reminder.cancel
    tool: change_reminder
    arguments: {action: cancel}
    sentences:
      - "<drop> {reminders_meant} [anymore|any more]"
      - "take {reminders_meant} off"
      - "<cancel> <the> {known_errand:which} one"
    examples:
      - cancel the basil reminder
      - delete all my reminders
    needs: "(<undoing>|no longer|not (need|needed|necessary|want)|no need|stop)"
    gist: cancel a reminder
    slots:
      - "{known_errand:which}"
      - "reminder (to|about|for) {topic:which}"
    paraphrases: |
      I don't need that reminder about the vet now
      the reminder for the bins can go
      I want my dentist reminder deleted
      do away with tomorrow's reminder
      the party is off so remove its reminder
      have the gym reminder cancelled
      no need for the reminder to call Sam
      erase what I asked you to remind me about

  - intent: alarm.cancel
    tool: change_reminder
    arguments: {action: cancel, kind: alarm}
    sentences:
      - "<drop> {alarms_meant} [anymore|any more]"
      - "(turn|switch|shut|take) {alarms_meant} off"
      - "(do not|no need to) wake <me> [up] [{reminder_time_words:which}]"
      - "no alarm [for] {reminder_time_words:which}"
      - "alarm off"
      - "(turn|switch) <the> alarm off [for] {reminder_time_words:which}"
    examples:
      - cancel my 7 am alarm
      - don't wake me tomorrow
    needs: "(<undoing>|stop|silence|no longer|not (need|needed|necessary|want|wake|ring)|no need|no [more] alarm[s]|dismiss|quiet|skip)"
    gist: cancel an alarm
    slots:
      - "{reminder_time_words:which}"
    paraphrases: |
      I'm sleeping in, so no alarm tomorrow
      the 6 am alarm can go
      I want my alarms switched off
      it's a holiday, get rid of the morning alarm
      have the Tuesday alarm removed
      I won't need waking, cancel it
      do away with that wake up call
      my early alarm should be deleted
      take the seven o'clock off my alarms
      no more alarms this week
      make the alarm stop
      I don't want the alarm to ring on Sunday
      kill the alarm I set last night
      alarm cancel
      weekend alarms off please
      disable whichever alarm is next
      erase the alarm for my meeting
      I'm already awake so turn off the 7:30 alarm
      remove the first alarm and keep the rest
      clear out my old alarms

  - intent: reminder.cancel
    tool: stop_reminding
    sentences:
      - "((stop|quit) reminding|(do not|no need to|you do not (need|have) to) remind) <me> [(about|of|to) (that|it|this|{text:topic})] [again|anymore|any more]"
      - "<we> (do not|no longer) need (reminding|to be reminded) (about|of|to) {text:topic} [anymore|any more]"
    examples:
      - stop reminding me about the milk

  - intent: reminder.move
    tool: change_reminder
    arguments: {action: move}
    sentences:
      - "<move> [the time (of|for|on)] {one_reminder} [back|forward|up] (to|for|until|till) {reminder_time_words:to} [instead]"
      - "(make|set) {one_reminder} [to|for] {reminder_time_words:to} instead"
      - "make <the> {known_errand:which} reminder [for] {reminder_time_words:to}"
      - "<move> [back] {one_reminder} ([back] [by|for] {duration:seconds} [later]|later by {duration:seconds})"
      - "<move> {one_reminder} ([by] {earlier:seconds} (earlier|sooner)|(forward|up|earlier) [by] {earlier:seconds})"
      - "(move|change|reschedule|postpone) {one_reminder}"
      - "<move> [<the>] {known_errand:which} [one] [back|forward] (to|until|till) {reminder_time_words:to} [instead]"
      - "remind <me> (about|to|of) [<the>] {known_errand:which} {reminder_time_words:to} instead"
    examples:
      - move the permission slip reminder to 4:40
      - change my alarm to 7:15
      - push the oven reminder back 20 minutes

  - intent: reminder.move
    tool: change_reminder
    arguments: {action: move}
    context: reminder_set
    sentences:
      - "[no|wait|sorry] (make (it|that)|(change|move) (it|that) to|i (said|meant)) {reminder_time_words:to} [instead]"
    examples:
      - no, make it 5:30

  - intent: reminder.change
    tool: change_reminder
    arguments: {action: reword}
    sentences:
      - "(change|edit|update) <the> {topic:which} reminder to (say|read) {text:to}"
      - "make <the> {topic:which} reminder (say|read) {text:to}"
      - "(rename|reword) <the> {topic:which} (reminder|alarm) [(to|as) {text:to}]"
    examples:
      - change the laundry reminder to say empty the dryer

  - intent: reminder.change
    tool: change_reminder
    arguments: {action: reword}
    context: reminder_set
    sentences:
      - "[no|wait|sorry] (make (it|that) say|change (it|that) to say|(it|that) should say) {text:to}"
    examples:
      - no, it should say ring the bank

  - intent: reminder.cancel
    tool: change_reminder
    arguments: {action: cancel}
    context: reminder_set
    sentences:
      - "[no|wait] (cancel|delete|remove) ((it|that) [one]|(that|this) (reminder|alarm))"
    examples:
      - delete that one

  - intent: reminder.skip
    tool: change_reminder
    arguments: {action: skip}
    sentences:
      - "skip {reminders_meant} [(just|only) (this once|once)]"
      - "skip {alarms_meant}"
      - "skip [<the>] ({errand_on_a_day:which}|{known_errand:which} [one] (this time|[just] this once))"
      - "skip the next one"
    examples:
      - skip tomorrow's alarm
      - skip the next bins reminder

  - intent: reminder.skip
    tool: change_reminder
    arguments: {action: skip, which: next}
    context: reminder_set
    sentences:
      - "skip [just] the next one"
    examples:
      - skip the next one

  - intent: reminder.skip
    tool: change_reminder
    arguments: {action: skip}
    context: reminder_due
    sentences:
      - "skip (it|that|this) [one|dose] [today|tonight|this time]"
    examples:
      - skip it tonight

  - intent: reminder.snooze
    tool: change_reminder
    arguments: {action: snooze}
    sentences:
      - "[hit] snooze [it|that|{one_reminder}] [[for] {snooze_length:seconds}|(until|till|to) {reminder_time_words:to}]"
      - "remind <me> again [later|in {snooze_length:seconds}|{reminder_time_words:to}]"
    examples:
      - snooze the alarm for five minutes

  - intent: reminder.snooze
    tool: change_reminder
    arguments: {action: snooze}
    context: ringing_alarm
    sentences:
      - "[hit] snooze [it|that|<the> alarm] [[for] {snooze_length:seconds}]"
      - "[give <me>|let <me> sleep] {more:seconds}"
      - "wake <me> [up] again in {snooze_length:seconds}"
    examples:
      - snooze
      - five more minutes

  - intent: reminder.snooze
    tool: change_reminder
    arguments: {action: snooze}
    context: reminder_due
    sentences:
      - "snooze [it|that] [[for] {snooze_length:seconds}]"
      - "[not (now|yet)] (remind|tell|ask) <me> [again] [about (it|that)] (later|in a (bit|while)|in {snooze_length:seconds}|{reminder_time_words:to})"
      - "(later|in a (bit|while)|give <me> {duration:seconds}|{more:seconds}|not (now|yet|right now))"
    examples:
      - remind me again in half an hour

  - intent: alarm.cancel
    tool: stop_ringing
    context: ringing
    sentences:
      - "(stop|cancel|dismiss|silence|kill|end|(turn|switch|shut) off) [<the>] alarm[s]"
      - "[turn|switch|shut] [<the>] alarm (off|stop)"
      - "<we> (am|are) (up|awake)"
    examples:
      - turn off the alarm
      - I'm up

  - intent: reminder.done
    tool: change_reminder
    arguments: {action: done}
    context: reminder_due
    sentences:
      - "[yes|yep] [(it|that) is|all|<we> (am|are|have)] [already] (done|finished|sorted) [it|that] [already|now]"
      - "[it is|that is] (taken care of|dealt with|handled)"
      - "[yes|yep] [<we>] [already|just] did (it|that) [already]"
      - "(mark|tick|check) (it|that) (off|[as] <finished>)"
    examples:
      - done
      - I've done it

  # Words of hearing, not of doing, so they must never reach a medicine.
  - intent: reminder.done
    tool: acknowledge_reminder
    context: reminder_due
    sentences:
      - "(ok|okay|thanks|thank you|cheers|got it|will do|noted|on it|(dismiss|stop) [it|that])"
    examples:
      - got it

  - intent: reminder.done
    tool: change_reminder
    arguments: {action: done}
    strength: weak
    sentences:
      - "done"
    examples:
      - Done.

  - intent: reminder.done
    tool: change_reminder
    arguments: {action: done}
    sentences:
      - "(mark|tick|check|cross) [off] {reminders_meant} (off|[as] <finished>)"
      - "((tick|check|cross) off|complete|<we> (have done|did|[have] finished|(am|are) done with)) {reminders_meant}"
      - "<the> {name:which} reminder is <finished>"
    examples:
      - mark the plumber reminder as done

  - intent: reminder.skip
    tool: change_reminder
    strength: weak
    asks_first: true
    arguments: {action: skip, kind: alarm}
    sentences:
      - "[let <me>|<we> (am|are) going to] (sleep in|have a lie in) {reminder_time_words:which}"
    examples:
      - I want to sleep in tomorrow
