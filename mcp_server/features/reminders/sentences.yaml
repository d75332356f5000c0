rules:
  set: "((set|put) [up|on|in]|setup|create|make|add|start|schedule|program|leave|get|give <me>|[<we>] (need|want|would like)|have|activate|arrange|initiate|turn on|enable) [<me>] [up]"
  new: "[<a>|<the>|another|one more] [<a>] [new|second|quick]"
  alarm: "(alarm[s] [clock]|wake up (call|alarm)|wakeup (call|alarm))"
  remind: "([do not forget to|remember to|you (need|have) to|make sure (to|you)] remind <me>|(be|get) reminded|help remind <me>|(send|give) <me> a (reminder|nudge|shout|ping|heads up)|<we> (need|want) reminding|do not let <me> forget|(alert|notify) <me> with a reminder)"
  reminders: "(<the> reminder[s] [list]|<the> list of reminders)"
  drop: "(<cancel>|(turn|switch|shut|take) off|stop|halt|end|undo|unset|eliminate|destroy|disregard|terminate|forget [about]|wipe|dismiss|<we> (do not|no longer) (need|want)|never mind)"
  move: "(move|change|reschedule|switch|shift|push|put|postpone|delay|reset|update|adjust|edit|bump|bring)"
  ask: "(<show>|report|repeat|(walk|run|take) <me> through|look|what|which|when|how (many|long|much)|(at|for) what|(do|did|have|has) (<we>|you)|is|are|will|was|were|any|check [on|out]|look (at|up)|find|review|describe|provide|brief <me>|let <me> (see|hear)|confirm|remind <me> (of|what|when))"
  took: "[has|have|had|is] [just|already|now] (took|taken|had|swallowed|finished taking|done taking)"
  take: "[already|remember to] (take|taken|took|have|had|get|got|use|used)"
  yet: "[yet|already]"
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
      - set a reminder for tomorrow at 8 to defrost the chicken
      - remind Sam to pack his kit at 7 pm
      - don't let me forget the parcel on Friday
      - remind me every day at 8 pm to take my pills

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
      - set a nap alarm for 3:30
      - I need an alarm for 7 tomorrow called bins
      - set a weekday alarm for 6:30
      - set alarms for 6 am and 6:15 am

  - intent: reminder.query
    tool: get_reminders
    sentences:
      - "<ask> {reminders_asked}"
      - "(what [was it|things|(are|were|is) (<the>|those) things] [that] [did|do|was]|<show> (what|the things [that])) <we> [had|was] (want[ed]|trying|need[ed]|supposed) to (remember|recall|keep in mind) [again|earlier]"
      - "(<show>|what (is|did <we> (put|include)) on) <the> list of things to remember"
      - "[<the>|all] [upcoming|today's] reminders [list]"
      - "what (do|did) <we> (need|have) to remember [for] {period:which}"
      - "reminders (for|about) {text:which}"
      - "(what|which things) (did|do|have|was it) <we> (ask[ed] (you to remind <me>|to be reminded)|(want[ed]|need) (to be reminded|reminding)) [of|about|to do]"
      - "what (are you|will you be|were you) [going to|supposed to] remind[ing] <me> [of|about|to do] [{period:which}]"
      - "(when|what time) ((do|should) i take {dose:which}|(is|are) {dose:which} due)"
      - "when (will you|are you going to) remind <me> (to|about|of) {text:which}"
    examples:
      - what reminders do I have
      - any reminders for tomorrow
      - when will you remind me about the plumber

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

  - intent: reminder.cancel
    tool: change_reminder
    arguments: {action: cancel}
    sentences:
      - "<drop> {reminders_meant} [anymore|any more]"
      - "take {reminders_meant} off"
    examples:
      - cancel the basil reminder
      - delete all my reminders

  - intent: alarm.cancel
    tool: change_reminder
    arguments: {action: cancel, kind: alarm}
    sentences:
      - "<drop> {alarms_meant} [anymore|any more]"
      - "(turn|switch|shut|take) {alarms_meant} off"
      - "(do not|no need to) wake <me> [up] [{reminder_time_words:which}]"
      - "no alarm [for] {reminder_time_words:which}"
      - "alarm off"
    examples:
      - cancel my 7 am alarm
      - don't wake me tomorrow

  - intent: reminder.cancel
    tool: stop_reminding
    sentences:
      - "((stop|quit) reminding|(do not|no need to|you do not (need|have) to) remind) <me> [(about|of|to) (that|it|this|{text:topic})] [again|anymore|any more]"
    examples:
      - stop reminding me about the milk

  - intent: reminder.move
    tool: change_reminder
    arguments: {action: move}
    sentences:
      - "<move> [the time (of|for|on)] {one_reminder} [back|forward|up] (to|for|until|till) {reminder_time_words:to} [instead]"
      - "(make|set) {one_reminder} [to|for] {reminder_time_words:to} instead"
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
      - "skip the next one"
    examples:
      - skip tomorrow's alarm
      - skip the next bins reminder

  - intent: reminder.skip
    tool: change_reminder
    arguments: {action: skip, kind: medicine}
    sentences:
      - "skip {dose:which}"
    examples:
      - skip Grandpa's pills tonight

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

  - intent: medicine.taken
    tool: change_reminder
    arguments: {action: done, kind: medicine}
    sentences:
      - "[yes] {patient} <took> {dose:which} [already|early|[just] now]"
      - "[yes] {known_patient:person} <took> (it|them) [already|early|[just] now]"
      - "<we> [have] [just|already] (gave|given) {patient} {dose:which}"
      - "(mark|record|log) {dose:which} as taken"
      - "{dose:which} [is|are|was|were|has been|have been] taken"
    examples:
      - Grandpa took his medicine
      - I've just taken my pills

  - intent: medicine.taken
    tool: change_reminder
    arguments: {action: done, kind: medicine}
    context: reminder_due
    sentences:
      - "[yes] [i|he|she|they] <took> (it|them) [already|[just] now]"
      - "[it is] taken"
    examples:
      - he's taken it

  - intent: medicine.status
    tool: get_reminders
    arguments: {show: doses}
    sentences:
      - "[when|what time] (did|has|have) {patient} [last] <take> <yet> {dose:which} <yet>"
      - "[when|what time] (did|has|have) {patient} [already|last] (take|taken) (it|them) <yet> [{period:which}]"
      - "[check|see] (if|whether) {patient} <took> {dose:which} <yet>"
      - "(has|have|was|were) {dose:which} [been] (taken|given) <yet>"
      - "did (<we>|anyone|someone) give {patient} {dose:which} <yet>"
    examples:
      - did Grandpa take it
      - has Mia had her antibiotics today

  - intent: none
    say: Okay, I haven't recorded it as taken.
    sentences:
      - "{patient} (has|have|did) not [yet] <take> {dose:which} [yet]"
    examples:
      - Grandpa hasn't taken his pills
