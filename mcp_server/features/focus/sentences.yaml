rules:
  heads_down: "(heads|head) down"
  focus: "[<the>] (focus [mode|time|session|block]|<heads_down> [mode|time]|do not disturb [mode]|dnd|deep work [mode|time|session|block])"
  how_long: "(for [about|around] [the next|the following] {duration:seconds}|for the next hour|(until|till|til) [about|around] {when:until})"
  working: "(focus|concentrate|work in peace|do some deep work|get some work done|[go|be] <heads_down>|(get|put|keep) (my|our) head[s] down)"
  bother: "(disturb|interrupt|bother|bug|distract)"
  begin: "(start|begin|enter|enable|activate|set|(turn|switch|put) on|(go|switch|put <me>) (into|in|to|on))"

intents:
  - intent: focus.start
    tool: set_focus
    sentences:
      - "[<we> (am|are|will be)] [going [to (go|be)]] [into|in|on] <focus> [now] [<how_long>] [and [please] (hold (my|our|all) calls|do not <bother> <me>)]"
      - "<begin> [a] <focus> [now] [<how_long>]"
      - "<begin> [a|an] {duration:seconds} [of] <focus>"
      - "(turn|switch|put) <focus> on [<how_long>]"
      - "<focus> on [<how_long>]"
      - "[<we> ((need|have|want|would like|have got) to|(am|are) going to|will|must)|let <me>|time to] <working> [now] <how_long>"
      - "(<we> (need|have|want|have got) to|<we> (am|are) going to|let <me>|time to|<we> will) <working> [now]"
      - "go <heads_down> [now]"
      - "<we> (am|are|will be) (focusing|concentrating|doing deep work) <how_long>"
      - "(do not (<bother> <me>|let (anyone|anybody|anything) <bother> <me>)|no (interruptions|distractions)|hold [all] [my|our|the] (calls|callers|messages|alerts|notifications)) [<how_long>]"
      - "(leave <me> (alone|in peace)|do not (talk|speak) to <me>|<we> (do not want to|can not) be (disturbed|interrupted)) <how_long>"
      - "(<we> (need|want)|give <me>) {duration:seconds} (of (focus [time]|quiet|peace [and quiet]|deep work)|to (focus|concentrate)|without interruption[s]|<heads_down>) [to (work|think|study|write|focus|concentrate)]"
      - "(mind|cover|watch|handle|run) (the (front desk|door)|<the> (calls|callers)) <how_long>"
      - "(<we> (am|are|will be) (on a [work|video|zoom] call|on the phone)|(be|keep|stay) quiet) (for [about] [the next] {duration:seconds}|for the next hour)"
      - "<we> (am|are|will be) on a [work|video|zoom] call (until|till) {when:until}"
    examples:
      - I need an hour of quiet to work
      - mind the front desk until 4
      - I'm on a call for the next half hour
      - be quiet for an hour
      - I'm going heads-down for two hours
      - heads down until 4 pm
      - start focus mode
      - turn on do not disturb for 45 minutes
      - I need to concentrate for the next hour
      - don't disturb me until 5
      - hold my calls for an hour
      - give me 90 minutes of deep work
      - start a 25 minute focus session
      - no interruptions for half an hour
      - I can't be disturbed until six
    needs: "(focus|focusing|concentrate|concentrating|disturb|disturbed|interrupt|interrupted|interruptions|uninterrupted|undisturbed|distractions|<heads_down>|deep work)"
    unless: "(<undoing>|done|finished|over|left|extend)"
    gist: go heads-down
    slots:
      - "(until|till|til) {when:until}"
      - "{duration:seconds}"
    paraphrases: |
      I've got a deadline, keep interruptions away for two hours
      block out ninety minutes so I can concentrate
      I'll be deep in work and need to focus till five
      keep everyone off my back while I concentrate
      shield me from interruptions this next hour
      time for some uninterrupted work, about forty minutes
      I want to study undisturbed until six
      getting my head down on this report for a couple of hours
      about to start some deep work, keep things quiet
      I have to write all afternoon without distractions

  - intent: focus.extend
    tool: set_focus
    arguments: {action: extend}
    sentences:
      - "(extend|lengthen|prolong) <focus> [(by|for) [another] {duration:seconds}|(until|till|to) {when:until}]"
      - "add [another] {duration:seconds} (to|of) <focus>"
      - "[<we> (am|are)] (stay|staying|keep <me>) [in] <focus> (for another {duration:seconds}|(until|till) {when:until})"
      - "[<we> need] another {duration:seconds} [of] <focus>"
    examples:
      - extend focus mode by 30 minutes
      - add an hour to my focus time
      - I'm staying heads-down until 6
      - another 20 minutes of focus

  - intent: focus.stop
    tool: set_focus
    arguments: {action: stop}
    sentences:
      - "(stop|end|exit|leave|finish|quit|<cancel>|(turn|switch) off|(come|get|take <me>) out of) <focus> [now|early]"
      - "(turn|switch) <focus> off"
      - "<focus> (off|[is] over)"
      - "<we> (am|are|have) (done|finished) ([with] <focus>|focusing|concentrating|being <heads_down>)"
      - "<we> (am|are) (out of|back from|no longer [in]|not) <focus> [now|anymore|any more]"
      - "stop (focusing|holding (my|our) calls)"
    examples:
      - end focus mode
      - turn off do not disturb
      - I'm done focusing
      - I'm no longer heads-down
      - heads-down is over
      - I've finished my deep work
      - stop holding my calls

  - intent: focus.stop
    tool: set_focus
    arguments: {action: stop}
    context: focus
    sentences:
      - "<we> (am|are) (back|free|available|done|finished) [now|again|early]"
      - "you can <bother> <me> (now|again)"
      - "<we> (am|are) (done with|finished with|off|out of) <the> (call|meeting|phone) [now]"
    examples:
      - I'm back
      - you can interrupt me again

  - intent: focus.status
    tool: get_focus
    sentences:
      - "(is <focus> [still] (on|off|running)|(am i|are we) [still] [in] <focus>)"
      - "(when|what time) (does <focus> (end|finish|stop)|is <focus> over)"
      - "how (long|much (longer|time)) [is left|do <we> have [left]|left|(am i|are we)] [in|of|on] <focus> [for]"
      - "how much <focus> (is left|do <we> have left)"
    examples:
      - is focus mode on
      - when does focus mode end
      - how long am I heads-down for
      - how much focus time is left
    paraphrases: |
      are you still holding my calls
      till when is do not disturb on
      is my focus session nearly over
