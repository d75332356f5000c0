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
  but_one: "<except> [<the>] ({several_timers:spare}|[one for [<the>]] {timer:spare} [timer|one])"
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
    needs: "(<timer>|time|timing|count|counting|countdown|clock|beep|buzz|ring|chime|ding|shout|yell|holler|minute[s]|min[s]|second[s]|hour[s])"
    unless: "(<undoing>|pause|resume|extend|left|remaining)"
    gist: start a timer
    slots:
      - "<timer> (for|to|of|at) {duration:seconds}"
      - "{duration:seconds}"
      - "<timer> (called|named|labeled|labelled) {timer_name:name}"
      - "(<a>|<the>|another) [new] {timer_name:name} <timer>"
      - "for [<the>] {food:name}"
    paraphrases: |
      the noodles need four minutes, can you time it
      get a countdown going for a quarter of an hour
      I'm putting the bread in, give me 35 minutes
      timer please, twelve minutes
      beep when eight minutes have gone by
      could I get a 90 second countdown
      keep time for me for twenty minutes
      I want to be buzzed after six minutes
      kick off a timer for the roast
      fire up a three minute timer for my tea
      the cake goes in now so start a 40 minute timer
      time my plank for 45 seconds
      let's get half an hour on the clock
      put a timer on would you
      I could use a timer for about 7 minutes
      count me down from two minutes
      homework timer, 25 minutes, go
      I need to time something
      have a timer run for 50 minutes
      make a new timer that lasts an hour
      one timer for ten minutes and another for fifteen
      start two timers, 3 minutes and 8 minutes
      set up a timer so I know when 18 minutes is over
      my nap should be 20 minutes, use a timer
      a timer of 5 mins is what I need
      begin timing my run, 30 minutes
      I'm steaming fish and want a nine minute timer
      please get the timer started
      timer on
      run the kitchen timer for eleven minutes
      give me a shout in four minutes for the eggs
      new laundry timer
      I'd like a timer going for my meditation
      program the timer to ring after 2 hours
      15 minute timer starting right now thanks
      go ahead with a timer for the kids' screen time, 30 minutes
      set a second timer as well for 6 min
      I have to leave the dough an hour, time that
      can we have a countdown of ten seconds
      timer needs setting for 14 minutes
      create a daily workout timer for 45 minutes
      use the timer to count off five minutes
      turn the timer on for a minute and a half
      I need a timer to go off in 13 minutes for the cookies
      ring after 3 minutes
      set a timer to end at noon
      please could you time 22 minutes while I shower
      the timer needs to be on 12 minutes
      20 minutes is how long I want the timer
      I'm roasting vegetables and would like you to put the timer on for half an hour
      new morning timer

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
    slots:
      - "<the> {known_timer:name}"
    paraphrases: |
      am I close to the end of my timer
      is there much time to go
      how's my countdown coming along
      give me an update on the timer
      what does the timer say now
      I'd like to know the time remaining
      check how many minutes the timer has
      how far along is the timer
      is my timer nearly finished
      how soon will the timer ring
      tell me where the countdown has got to
      do I still have time on the clock
      how many minutes before it beeps
      any time left on that
      have I got a timer going or not
      list the timers that are active
      what's remaining on the oven countdown
      how much time has passed on the timer
      did the timer already go off
      read me the timer
      are there still a few minutes to go
      show the time I have remaining
      I forgot how long the timer was for
      timer check
      what's the countdown at
      let me see all running timers
      when does my time run out
      how much of my half hour is left
      is time almost up
      minutes remaining on my workout timer please
      which timer finishes first
      I wonder whether the timer is still counting
      how long till the buzzer
      what did I set the timer to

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
    needs: "(add|added|adding|more|extra|another|additional|extend|extended|increase|longer|plus|tack|bump|lengthen|put)"
    unless: "(<undoing>|subtract|less|shorter|shorten|reduce|decrease)"
    gist: add time to a timer
    slots:
      - "(add|by|another|extra|additional|plus) {duration:seconds}"
      - "{duration:seconds}"
      - "{known_timer:name}"
      - "<the> {timer_name:name} <timer>"
    paraphrases: |
      the potatoes aren't done, put another five minutes on
      I need a bit more time on the timer
      give the countdown an extra minute
      tack ten more minutes onto that timer please
      can the timer go 3 minutes longer
      timer plus two minutes
      I want 15 minutes added to my running timer
      throw another 30 seconds on there
      let the oven timer run an additional 4 minutes
      not ready yet, extend by six minutes
      lengthen my study timer a little
      add an additional hour to the slow cooker timer now
      bump the timer by 90 seconds
      needs two more minutes on the clock
      increase the time on my timer with 20 minutes
      could you put some extra time on the countdown
      for the rice, add 4 minutes
      have my timer extended ten minutes
      add on a further quarter of an hour to the timer
      more time on the timer please
      stretch the timer out by another five
      my exercise timer should get 10 more minutes
      please add 8 mins to the timer I started earlier
      I'd like an extra 2 minutes before the timer rings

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
    needs: "(subtract|less|fewer|shorter|shorten|shortened|reduce|reduced|decrease|off|remove|removed|cut|minus|sooner|earlier|deduct|take|drop|lower)"
    unless: "(add|more|extend|increase)"
    gist: take time off a timer
    slots:
      - "(by|subtract|take|remove|cut|minus) {less:seconds}"
      - "{less:seconds}"
      - "{known_timer:name}"
      - "<the> {timer_name:name} <timer>"
    paraphrases: |
      that's too long, knock three minutes off the countdown
      I want the timer to end 5 minutes sooner
      timer minus one minute
      make it two minutes less on the timer
      have ten minutes taken off my timer
      the timer should be shorter by 30 seconds
      reduce the time remaining by 4 minutes
      cut the oven timer short by five minutes please
      subtract a minute, it's cooking fast
      lower my workout timer 10 minutes
      I need less time on the timer
      remove 6 minutes from the countdown that is running

  - intent: timer.adjust
    tool: change_timer
    arguments: {action: set}
    sentences:
      - "(change|reset|adjust|update|switch|reduce|increase|shorten|extend) <one> to {duration:seconds}"
      - "(reset|restart) <one> (for|at) {duration:seconds}"
      - "make <the> ({timer:name} <timer>|{known_timer:name}) {duration:seconds} [instead]"
      - "make <the> <timer> {duration:seconds} instead"
    examples:
      - change the pasta timer to 12 minutes
    needs: "(change|changed|instead|make|update|switch|reset|adjust|modify|edit|should|replace|correct)"
    unless: "(<undoing>|add|more)"
    gist: change a timer's length
    slots:
      - "(to|be|it) {duration:seconds}"
      - "{duration:seconds}"
      - "{known_timer:name}"
    paraphrases: |
      the timer should be 20 minutes instead
      modify my timer so that it is 8 minutes
      change the countdown from 10 minutes to 15
      edit the timer length to half an hour
      I set the timer wrong, make it 12 minutes
      update my running timer to be 45 seconds
      adjust the timer please
      switch that timer over to an hour
      replace the 5 minute timer with 7 minutes
      I want my timer changed to 25 minutes

  - intent: timer.adjust
    tool: change_timer
    arguments: {action: set}
    context: timing
    sentences:
      - "[no|wait|sorry] (make (it|that)|change (it|that) to|i (said|meant)) {length:seconds} [instead]"
    examples:
      - no, make it ten minutes

  - intent: timer.adjust
    tool: change_timer
    arguments: {action: add}
    strength: weak
    asks_first: true
    sentences:
      - "[give (it|them)] {more:seconds}"
    examples:
      - another 5 minutes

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

  - intent: timer.rename
    tool: change_timer
    arguments: {action: rename}
    sentences:
      - "(rename|relabel|change the name of) <one> [(to|as) [<the>] {timer_name:new_name} [timer]]"
      - "(call|name|label) <which> [as] [<the>] {timer_name:new_name} [timer] [instead]"
      - "change <which>'s name to {timer_name:new_name}"
    examples:
      - rename the timer
      - rename the pasta timer to noodles
      - call the 5 minute timer eggs

  - intent: timer.rename
    tool: change_timer
    arguments: {action: rename}
    context: timing
    sentences:
      - "((call|name|label) (it|that) [one]|rename (it|that) [one] [to|as]) [<the>] {timer_name:new_name} [timer] [instead]"
    examples:
      - call it the rice timer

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
    needs: "(pause|paused|hold|freeze|suspend|halt|break|stop|wait|interrupt)"
    unless: "(resume|unpause|continue|restart)"
    gist: pause a timer
    slots:
      - "{known_timer:name}"
    paraphrases: |
      hold the countdown, someone's at the door
      I need the timer paused
      freeze the clock for a second
      take a break on the timer
      can the timer wait until I'm back
      suspend my workout timer right now
      stop the timer where it is, I'll carry on later
      put a pause on the timer
      pause the countdown while I answer the phone
      interrupt the timer briefly
      hit pause on my study timer
      keep the timer on hold a moment
      halt the time that's running

  - intent: timer.pause
    tool: change_timer
    arguments: {action: pause, every: true}
    sentences:
      - "<pause> <every> [<but_one>]"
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
    needs: "(resume|resumed|continue|unpause|again|back|going|on|restart|pick|proceed|run|finish|rest)"
    unless: "<undoing>"
    gist: resume a timer
    slots:
      - "{known_timer:name}"
    paraphrases: |
      I'm back, let the timer carry on
      get the countdown going again
      pick the timer up where it left off
      take the timer off pause
      continue counting down
      the timer can run again now
      I want my paused timer resumed
      keep the timer going from where it stopped
      break's over, resume the workout timer
      let the rest of the timer run
      proceed with the timer
      unpause my countdown now please
      go on with the timer I stopped
      resume the timer after a minute

  - intent: timer.resume
    tool: change_timer
    arguments: {action: resume, every: true}
    sentences:
      - "<resume> <every> [<but_one>]"
    examples:
      - resume my timers

  - intent: timer.cancel
    tool: change_timer
    arguments: {action: cancel, every: true}
    sentences:
      - "<stop> <every> [<but_one>]"
      - "<stop> (all [of them]|everything) <except> [<the>] ({known_timer:spare} [one]|{timer:spare} timer)"
      - "<stop> <all> {timer:name} <timer>"
      - "(turn|shut|switch) <every> off"
    examples:
      - cancel all timers
      - cancel all timers except the rice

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
    needs: "(<undoing>|stop|stopped|end|enough|done|finished|no (need|more|longer)|not (need|needed|necessary|want)|quit|dismiss|shut|silence)"
    gist: cancel a timer
    slots:
      - "{known_timer:name}"
      - "<the> {timer_name:name} <timer>"
    paraphrases: |
      the food's done so get rid of the timer
      I have no need for that timer now
      you can drop the countdown
      I want the timer cancelled
      forget about the timer I asked for
      that's enough timing, shut it down
      do away with my workout timer
      no more timer thanks
      make the timer stop
      end the countdown early
      I finished early, kill the timer
      please have the running timer deleted
      turn that timer thing off
      scrap the timer, I've changed my mind
      take away the 20 minute timer
      cancel the timer I set this morning for the laundry
      wipe out the countdown

  - intent: none
    say: I have no stopwatch, but I can count down. Say set a timer.
    sentences:
      - "(start|set|run) (<a>|<the>) (stopwatch|stop watch)"
    examples:
      - start a stopwatch
