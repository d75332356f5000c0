rules:
  timer: "(timer[s]|count down|countdown [timer]|timer countdown)"
  set: "((set|start|fire) [up|off]|create|make|begin|put [on]|add|run|get|give <me>|do|schedule|[<we>] (need|want|would like)|have|activate|turn on) [<me>]"
  new: "[<a>|<the>|another|one more] [new|second|quick]"
  named: "(called|named|labeled|labelled|for [<the>]|to|[and] (call|name) it)"
  length: "[for <me>] [[that is] set] [for|of|at|to|from|on|in|with|lasting|(to|that will) (go off|ring|end|run|last) (in|after|for)] [the next] {duration:seconds} [from now|starting now|long|exactly]"
  current: "(current|running|active|paused|existing|ringing|kitchen)"
  # One timer: by name, by length, or simply "the timer".
  which: "[<the>|<a>] ([<current>] (timer|countdown) [(called|named|[set] for [<the>]|on [<the>]) {timer:name}]|{timer:name} <timer>) [that is (running|going|set)|<we> [just] (set|started)]"
  # The word "timer" may go unsaid when the name is one that is running.
  one: "(<which>|[<the>] {known_timer:name} [one])"
  every: "(<all> [<current>] <timer>|[<the>] [<current>] timers)"
  stop: "(<cancel>|stop|end|dismiss|silence|terminate|quit|forget [about]|(turn|shut|switch) off)"
  pause: "(pause|hold [up]|freeze|suspend|halt|temporarily stop)"
  resume: "(resume|continue|unpause|un pause|unfreeze|keep going with|carry on with)"
  left: "[is|are|do <we> have|have <we> got] [there] [still] (left|remaining|remains|to go)"
  how_long: "(how (long|much [longer|[more] time]|many [more] (minutes|seconds|hours))|what (is|time is))"

intents:
  - intent: timer.start
    tool: start_timer
    sentences:
      - "[<set>] <new> [{timer_name:name}] <timer> [going|on|running] <length>"
      - "[<set>] <new> <timer> <length> <named> {timer_name:name}"
      - "[<set>] <new> <timer> <named> {timer_name:name} <length>"
      - "[<set>] <new> {duration:seconds} [{timer_name:name}] <timer> [on|going|now]"
      - "[<set>] <new> {duration:seconds} <timer> <named> {timer_name:name}"
      - "<set> <new> [{timer_name:name}] <timer> [now|on|going|set]"
      - "<set> <new> <timer> <named> {timer_name:name}"
      - "[<set>] <new> [{timer_name:name}] <timer> for {unitless}"
      - "[<a>] [new] timer"
      - "<set> <new> [{timer_name:name}] <timer> (for|until|till) {until_the_clock:seconds}"
      - "[set|start|do|time|count down|countdown|give <me>|<we> need] {fresh_length:seconds} (for|on) [<the>] {timer_name:name}"
      - "put {fresh_length:seconds} on for [<the>] {timer_name:name}"
      - "<set> <new> <timer> (on|going) <named> {timer_name:name} <length>"
      - "<set> another one <length>"
      - "(time|count down|countdown|start (counting down|timing)|set) [<me>] [for|from] [the next] {duration:seconds}"
      - "time [<the>] {timer_name:name} for {duration:seconds}"
      - "(put|set) {duration:seconds} on (the clock|a timer)"
      - "((tell|alert|notify|ping) <me>|let <me> know) (when {duration:seconds} (is|are|has|have) (up|passed|gone by|over|elapsed)|(in|after) {duration:seconds})"
    examples:
      - set a timer for an hour and a half
      - start a 9-minute pasta timer
      - ten minutes for the rice
      - set a timer for the eggs for 6 minutes
      - let me know when ten minutes are up
      - set a timer

  - intent: timer.status
    tool: get_timers
    sentences:
      - "<how_long> [<left>|is there|do <we> have|is] (on|for|in|of|with) (<one>|<every>) [<now>]"
      - "<how_long> <left>"
      - "how much longer [do <we> have|to go]"
      - "how (long|much time) [do] <we> have [left]"
      - "timer [time] (left|remaining)"
      - "<how_long> (until|till|before) <one> [(is|are) (done|ready|up|finished|over)|goes off|rings|ends|finishes]"
      - "<how_long> (does|do|has|have) <one> [still] (have|got|need) [left|to go|remaining]"
      - "how long has <one> been (running|going|on)"
      - "when (will|does|is|are) <one> (go off|ring|end|finish|[be] (done|up|ready|finished))"
      - "[what is|<show>] [the] ([amount of] time (left|remaining)|remaining time) [(on|for|in|of) (<one>|<every>)]"
      - "[what is|<show>] [the] (status|state|progress|time) (of|on|for) (<one>|<every>)"
      - "[what is|<show>] <which> status"
      - "(<show>|check on|what are) (<which>|<every>)"
      - "(how|where|what) (is|are) <one> [doing|going|at|set (for|to)]"
      - "(is|are|has|did) <one> [still] (done|ready|up|finished|running|going|on|set|paused|(gone|go) off) [yet]"
      - "(what|which|how many) <timer> [(are|is) [there]|do <we> have|have <we> [got]|did <we>] [running|set|on|going|active|left] [<now>]"
      - "[are there|is there|do <we> have|did <we> set] (any|<a>) [<current>] [{timer_name:name}] <timer> (running|set|on|going|active) [<now>]"
      - "(are there|is there|do <we> have|did <we> (set|start)) (any|<a>|<the>) [<current>] [{timer_name:name}] <timer>"
      - "[<the>|any] timers"
      - "what is (ringing|beeping|going off)"
      - "how long did <we> set <one> for"
    examples:
      - how long is left on the pasta timer
      - how much longer
      - what timers are running
      - timer status

  - intent: timer.status
    tool: get_timers
    strength: weak
    sentences:
      - "(what|which|when|how (long|much)|has|is|are|did) [{anything}] (timer[s]|time (left|remaining|up)) [{anything}]"
    examples:
      - has the timer stopped

  - intent: timer.adjust
    tool: change_timer
    arguments: {action: add}
    sentences:
      - "(add|put|tack|stick) [on] {duration:seconds} [more|extra] (to|on|onto|on to|for) <one>"
      - "add [on] {duration:seconds} [more]"
      - "(extend|increase|lengthen|prolong|bump [up]|up|snooze) <one> [time] [by|for|with] {duration:seconds}"
      - "give <one> {duration:seconds} [more|longer|extra]"
      - "make <one> {duration:seconds} longer"
      - "<one> needs {duration:seconds} [more|longer]"
      - "[give <me>|<we> need] {more:seconds} (on|for|to) <one>"
      - "(add [some] [more] time (to|on)|extend|increase) <which>"
    examples:
      - add five minutes to the potatoes timer
      - extend the timer by 30 seconds
      - add 2 minutes to 10 minute timer
      - give the rice timer two more minutes

  - intent: timer.adjust
    tool: change_timer
    arguments: {action: add}
    context: ringing_timer
    sentences:
      - "[give (it|them|<me>)] {more:seconds}"
      - "snooze [it|that] [for] {duration:seconds}"
    examples:
      - two more minutes

  - intent: timer.adjust
    tool: change_timer
    arguments: {action: add}
    sentences:
      - "(take|remove|subtract|knock|cut|shave|drop|delete|deduct|minus) [off|away] {less:seconds} (off [of]|[away] from|out of|on) <one>"
      - "(take|knock) (off {less:seconds}|{less:seconds} off)"
      - "(shorten|reduce|decrease|cut|lower) <one> [time] [down] by {less:seconds}"
      - "make <one> {less:seconds} shorter"
    examples:
      - take two minutes off the potatoes timer
      - shorten the timer by a minute

  - intent: timer.adjust
    tool: change_timer
    arguments: {action: set}
    sentences:
      - "(change|reset|adjust|update|switch|reduce|increase|shorten|extend) <one> to {duration:seconds}"
      - "(reset|restart) <one> (for|at) {duration:seconds}"
      - "make <the> ({timer:name} <timer>|{known_timer:name}) {duration:seconds} [instead]"
    examples:
      - change the pasta timer to 12 minutes

  - intent: timer.adjust
    tool: change_timer
    arguments: {action: set}
    context: timing
    sentences:
      - "[no|wait|sorry] (make (it|that)|change (it|that) to|i (said|meant)) {length:seconds} [instead]"
    examples:
      - no, make it ten minutes

  - intent: timer.pause
    tool: change_timer
    arguments: {action: pause}
    context: timing
    sentences:
      - "pause (it|that)"
    examples:
      - pause it

  - intent: timer.cancel
    tool: change_timer
    arguments: {action: cancel}
    context: timing
    sentences:
      - "[no|wait] (cancel|delete|scrap|scratch) (it|that) [one|timer]"
    examples:
      - no, scrap that one

  - intent: timer.adjust
    tool: change_timer
    arguments: {action: add, every: true}
    sentences:
      - "(add|put) {duration:seconds} [more] (to|on) <every>"
      - "take {less:seconds} off [of] <every>"
    examples:
      - add a minute to both timers

  - intent: timer.resume
    tool: change_timer
    arguments: {action: resume}
    context: timing
    sentences:
      - "(<resume> (it|that)|unpause|resume|start it [up] again)"
    examples:
      - start it again

  - intent: timer.restart
    tool: change_timer
    arguments: {action: restart}
    sentences:
      - "(restart|reset|repeat) <one>"
      - "start <one> (over [again]|from the (start|beginning))"
    examples:
      - restart the egg timer

  - intent: timer.pause
    tool: change_timer
    arguments: {action: pause}
    sentences:
      - "<pause> <one> [for (now|a (moment|bit|sec|second|minute|while))]"
      - "stop <one> (for (now|a (moment|bit|second|minute|while))|temporarily)"
      - "put <one> on (hold|pause)"
      - "timer pause"
    examples:
      - pause the timer

  - intent: timer.pause
    tool: change_timer
    arguments: {action: pause, every: true}
    sentences:
      - "<pause> <every>"
    examples:
      - pause all timers

  - intent: timer.resume
    tool: change_timer
    arguments: {action: resume}
    sentences:
      - "<resume> <one> [now|again]"
      - "(start|turn|get|put) <one> ([up|going] again|back (up|on))"
      - "(start|restart) <the> paused <timer>"
      - "timer resume"
    examples:
      - resume the rice timer
      - start the timer again

  - intent: timer.resume
    tool: change_timer
    arguments: {action: resume, every: true}
    sentences:
      - "<resume> <every>"
    examples:
      - resume my timers

  - intent: timer.cancel
    tool: change_timer
    arguments: {action: cancel, every: true}
    sentences:
      - "<stop> <every>"
      - "<stop> <all> {timer:name} <timer>"
      - "(turn|shut|switch) <every> off"
    examples:
      - cancel all timers

  - intent: timer.cancel
    tool: change_timer
    arguments: {action: cancel}
    sentences:
      - "<stop> <which> [now]"
      - "(cancel|stop) [<the>] {known_timer:name} [one]"
      - "(cancel|stop) [both] {several_timers:name}"
      - "<we> (am|are) (done|finished) with <which>"
      - "(turn|shut|switch) <which> off"
      - "(<we> do not (need|want)|never mind) <which> [anymore|any more]"
      - "(timer (off|stop|cancel)|(stop|quit) timing)"
    examples:
      - cancel the broccoli timer
      - stop the 5 minute timer
