intents:
  - intent: alert.stop
    tool: stop_ringing
    context: ringing
    sentences:
      - "[ok|okay|alright] (stop|dismiss|silence|cancel|enough) [it|that|now|there|[the] (ringing|beeping|noise|sound)] [stop]"
      - "(ok|okay|alright|all right|got it|thanks|thank you|done|off|shush|hush|shut up|[be] quiet|that is enough|i (hear|heard) you)"
      - "(turn|switch|shut) (it|that) off"
    examples:
      - stop
      - okay, turn it off

  - intent: alert.stop
    tool: stop_ringing
    context: ringing_timer
    sentences: ["(stop|dismiss|silence) [the|that] timer"]
    examples: [silence that timer]
