rules:
  device: "(light[s]|lighting|lamp[s]|bulb[s]|brightness|fan[s]|thermostat|heating|heater|air conditioner|air conditioning|ac|blind[s]|curtain[s]|plug[s]|socket[s]|vacuum|roomba|tv|television|scene)"
  control: "(turn|switch|set|dim|brighten|make|change|put|shut|start|stop|open|close|raise|lower|increase|decrease|activate|power)"
  media: "(music|song[s]|track|album|playlist|radio|podcast|audiobook|episode|movie|film|video|tv|spotify)"

intents:
  - intent: system.help
    tool: get_help
    sentences:
      - "what [things|(kind|kinds|sort|sorts) of things] (can|do) you (do|help [<me>] with) [for <me>]"
      - "what you can do"
      - "what can <we> (ask [you]|say [to you]|do with you)"
      - "what are (your (features|skills|abilities|capabilities)|you (able to do|capable of|good for))"
      - "how (can you help [<me>]|do you work|do <we> use you)"
      - "(help|[i need] some help)"
    examples:
      - what can you do
      - help

  - intent: system.help
    tool: get_help
    arguments: {in_full: true}
    sentences:
      - "(what else (can|do) you (do|help [<me>] with)|(list|tell <me>) everything [that] you can do)"
    examples:
      - what else can you do

  - intent: none
    say: I can't play music or control media.
    sentences:
      - "(play|shuffle|stream) {anything}"
      - "(pause|resume|next|skip|previous|play|unpause|rewind) [on] [<the>] [<media>]"
      - "(put on|listen to|stop|skip|turn (on|off|up|down)) [{anything}] <media>"
      - "(put|turn|switch) (<the>|some) <media> (on|off)"
      - "(add|save) {anything} to [{anything}] playlist"
      - "what [is] [this|that] <media> [is] [this|playing]"
    examples:
      - play some jazz
      - pause
      - add this song to my playlist

  - intent: none
    say: I can't control lights, locks or other devices.
    sentences:
      - "<control> [{anything}] <device> [{anything}]"
      - "[<the>] [{name}] <device> (on|off|up|down)"
      - "(lock|unlock|open|close|shut) [{anything}] (door[s]|garage|gate|window[s]|house)"
      - "(is|are) {anything} (door[s]|garage|gate|window[s]|<device>) (locked|unlocked|open|closed|shut|on|off)"
    examples:
      - turn off the hall lights
      - is the back door locked

  - intent: none
    say: I can't make phone calls or send messages to other people.
    strength: weak
    sentences:
      - "(call|phone|dial|text|email|message|tweet) {anything}"
      - "(send|write|make) <a> (text|email|message|[phone] call) [{anything}]"
    examples:
      - call the pizza place

  - intent: none
    say: I can't look that up.
    strength: weak
    sentences:
      - "[what is|how is|<show>] [the] [latest|today's] (news|headlines|traffic|score[s]|weather|forecast|temperature) [{anything}]"
      - "(search|google|look up) {anything}"
    examples:
      - what's the news
