rules:
  nagging: "(telling|nagging|bugging|bothering|warning|pestering|asking) <me> about"
  are_away: "<we> (am|are|will be) [going [to be]] (away|gone|out of town|[off|away] on (holiday|vacation|a trip)|not (home|here)|traveling|travelling)"
  quiet_hours: "[<the>] quiet (hours|time)"

intents:
  - intent: alert.stop
    tool: stop_ringing
    context: ringing
    sentences:
      - "[ok|okay|alright] (stop|dismiss|silence|cancel|enough) [it|that|now|there|[the] (ringing|beeping|noise|sound)] [stop]"
      - "(stuff|top|stock)"  # a lone "stop" loses its first or last sound to the ring
      - "(ok|okay|alright|all right|got it|thanks|thank you|done|off|shush|hush|shut up|[be] quiet|that is enough|i (hear|heard) you)"
      - "(turn|switch|shut) (it|that) off"
    examples:
      - stop
      - okay, turn it off

  - intent: alert.query
    tool: get_alerts
    sentences:
      - "[are there|do <we> have|<show>|what are] [any|<the>] [new] (alerts|notifications|warnings)"
      - "(what|does anything|is there anything that|anything) need[s] (my|our) attention"
      - "[is there] anything <we> (should|need to) know [about]"
    examples:
      - any alerts
      - is there anything I should know

  - intent: alert.hush
    tool: hush_topic
    sentences:
      - "(stop|quit) (<nagging>|mentioning|bringing up|(going on|talking) about) ({topic}|that|it|this)"
      - "do not (tell|nag|bug|bother|warn|ask) <me> about ({topic}|that|it|this) [again|anymore|any more]"
      - "do not (mention|bring up) ({topic}|that|it|this) [again|anymore|any more]"
      - "(no more [alerts|warnings]|enough|<we> do not (want|need) to hear [any more]) about ({topic}|that|it|this) [again|anymore]"
    examples:
      - stop telling me about the milk
      - don't mention that again

  - intent: alert.unhush
    tool: hush_topic
    arguments: {hushed: false}
    sentences:
      - "start (<nagging>|mentioning) {topic} [again]"
      - "[you can] ((tell|warn) <me> about|mention) {topic} again"
    examples:
      - you can tell me about the milk again

  - intent: away.start
    tool: set_away
    sentences:
      - "<are_away> [(until|till|til|through) {when:until}]"
      - "<are_away> for [the next] {from_now:until}"
      - "(<we> (will not be|am not|are not) (home|back|here)|(nobody|no one) (is|will be) (home|here)) (until|till) {when:until}"
      - "<are_away> [and] [<we> will be] back [on] {when:until}"
    examples:
      - we're away until Sunday
      - we'll be on vacation for two weeks

  - intent: away.end
    tool: set_away
    arguments: {away: false}
    sentences:
      - "<we> (am|are) (back [home]|home) [now|again|early]"
    examples:
      - we're back

  - intent: quiet.set
    tool: set_quiet_hours
    sentences:
      - "[set|change|make] <quiet_hours> [to|are|to be] [from] {evening_time:start} (to|until|till) {morning_time:end}"
      - "((start|begin) <quiet_hours>|<quiet_hours> (start|begin)[s]) at {evening_time:start}"
      - "(end <quiet_hours>|<quiet_hours> end[s]) at {morning_time:end}"
      - "(do not (talk|speak) [to <me>]|no (announcements|talking)|(be|keep|stay) quiet) (after {evening_time:start}|before {morning_time:end}|(between|from) {evening_time:start} (and|to|until) {morning_time:end})"
    examples:
      - set quiet hours from 9:30 to 6
      - quiet hours end at 8 am
      - no announcements after 9

  - intent: quiet.query
    tool: set_quiet_hours
    sentences:
      - "(what|when) (are|is) <quiet_hours>"
    examples:
      - when are quiet hours
