rules:
  volume: "[the|your] [speaker] (volume|sound|voice) [level]"
  bit: "[a (bit|little [bit]|notch|touch|lot)|some|slightly|much]"
  speak: "(speak|talk)"
  mic: "[the|your] (microphone|mic|mike)"

intents:
  - intent: volume.set
    tool: set_volume
    sentences:
      - "[set|change|turn|put|make|lower|raise|increase|decrease] [up|down] <volume> [up|down] [to|at] {level}"
      - "[set it to|turn it up to] {level} volume"
    examples:
      - set the volume to 4
      - volume 50 percent

  - intent: volume.set
    tool: set_volume
    arguments: {change: 2}
    sentences:
      - "[turn|put|crank] (<volume> up|up <volume>) <bit>"
      - "turn (it|yourself) up <bit>"
      - "(increase|raise|boost) <volume> <bit>"
      - "[<speak>|be] <bit> (louder|more loudly)"
      - "<speak> up <bit>"
      - "(i can not hear you|you are too quiet)"
    examples:
      - turn it up
      - a bit louder please
    needs: "(up|louder|raise|increase|higher|boost|hear|quiet|soft|low)"
    unless: "(down|quieter|lower|too loud|music|song|tv|radio)"
    gist: turn the volume up
    paraphrases: |
      I can barely hear you
      your voice is too soft
      could you be a good deal louder
      pump up your volume
      the volume is too low
      bring the sound up a bit more
      talk so I can hear you better
      make your speaker louder

  - intent: volume.set
    tool: set_volume
    arguments: {change: -2}
    sentences:
      - "[turn|put] (<volume> down|down <volume>) <bit>"
      - "turn (it|yourself) down <bit>"
      - "(decrease|lower|reduce) <volume> <bit>"
      - "[<speak>|be] <bit> (quieter|softer|more (quietly|softly))"
      - "([you are|that is|it is] <bit> too loud|not so loud)"
    examples:
      - volume down
      - you're too loud
    needs: "(down|quieter|lower|decrease|reduce|softer|softly|loud|shouting|high)"
    unless: "(up|louder|music|song|tv|radio)"
    gist: turn the volume down
    paraphrases: |
      you're really loud
      keep your voice down
      stop shouting at me
      bring the sound down a bit more
      the volume is too high
      make your speaker quieter
      I'd like you softer than that
      lower your voice a little please

  - intent: volume.status
    tool: set_volume
    sentences:
      - "what is <volume> [at|set (at|to)] [<now>]"
      - "how loud are you"
    examples:
      - what's the volume

  - intent: voice.rate
    tool: set_speaking_rate
    arguments: {pace: slower}
    sentences:
      - "<speak> <bit> (slower|[more] slowly)"
      - "(slow down [your (speech|voice)] <bit>|slower)"
      - "you [are] (speak|talk)[ing] <bit> too (fast|quickly)"
      - "(decrease|lower|reduce) [the|your] (speaking|speech|talking) (rate|speed|pace)"
    examples:
      - speak more slowly
      - you're talking too fast

  - intent: voice.rate
    tool: set_speaking_rate
    arguments: {pace: faster}
    sentences:
      - "<speak> <bit> (faster|quicker|more quickly)"
      - "(speed up [your (speech|voice)] <bit>|faster)"
      - "you [are] (speak|talk)[ing] <bit> too slow[ly]"
      - "(increase|raise) [the|your] (speaking|speech|talking) (rate|speed|pace)"
    examples:
      - talk a little faster

  - intent: voice.rate
    tool: set_speaking_rate
    arguments: {pace: normal}
    sentences:
      - "<speak> (normally|at [a|your|the] (normal|usual|regular) (speed|pace|rate)) [again]"
      - "reset [the|your] (speaking|speech|talking) (rate|speed|pace)"
      - "[go back to] normal [speaking] (speed|pace)"
    examples:
      - speak at your normal speed

  - intent: microphone.mute
    tool: set_muted
    arguments: {muted: true}
    sentences:
      - "mute [<mic>|yourself]"
      - "((turn|switch|shut) off|close|disable) <mic>"
      - "[turn|switch|shut] <mic> off"
      - "stop listening [to <me>]"
    examples:
      - mute the microphone
      - stop listening

  - intent: microphone.unmute
    tool: set_muted
    arguments: {muted: false}
    sentences:
      - "(unmute|un mute) [<mic>|yourself]"
      - "((turn|switch) [back] on|open|enable) <mic> [again]"
      - "[turn|switch] <mic> [back] on [again]"
      - "start listening [again]"
    examples:
      - unmute
