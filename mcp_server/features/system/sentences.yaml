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
    paraphrases: |
      what sort of stuff are you good at
      tell me how you can be useful
      I don't know what to ask you
      list the things you know how to do
      which tasks can you handle
      what are you for
      explain what I can use you for
      what kinds of questions can you answer
      show me your functions
      in what ways can you assist me

  - intent: system.help
    tool: get_help
    arguments: {in_full: true}
    sentences:
      - "(what else (can|do) you (do|help [<me>] with)|(list|tell <me>) everything [that] you can do)"
    examples:
      - what else can you do

  - intent: system.privacy
    say: I listen for the wake word, and for a moment after I speak or ring. Speech becomes text on this device, and no recording is kept.
    sentences:
      - "(are you [always] (recording [<me>|this|everything]|spying [on <me>]|listening (to (us|everything [<we> say])|all the time))|are you always listening)"
      - "do you (record [<me>|everything [<we> say]|what <we> say]|(keep|save|store) (recordings|<the> voice[s])|(listen|spy) (all the time|on <me>|to everything))"
    examples:
      - do you record us
      - are you always listening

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
    paraphrases: |
      put some jazz on
      next track please
      can I listen to my workout mix
      start the podcast from where I stopped
      save this tune to my favourites
      who sings this song
      turn on the radio to a rock station
      shuffle everything by the Beatles
      I'm in the mood for classical music
      add this artist to my running playlist
      remove this track from the playlist
      go back to the previous song
      read me my audiobook
      let's have some country tunes
      repeat this album
      what's playing right now
      make a playlist of nineties hits
      find a film to watch on Netflix
      stop the music for a minute
      resume the episode
      skip ahead 30 seconds in the podcast
      I love this band, remember that I like them
      tune to 101.1 FM
      fast forward two minutes
      pause the movie
      put the latest episode on
      what songs are on my party list
      give this song five stars
      delete my chill playlist
      some lullabies for the baby please
      start my music in ten minutes
      list the songs by Queen
      I'd like more from this singer
      turn the song up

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
    paraphrases: |
      make it brighter in here
      switch the bedroom lamp to blue
      it's too dark in the hall
      kill the lights downstairs
      set the heating to 20 degrees
      start the robot vacuum
      power off the smart plug
      is the garage door shut
      brew me a coffee with the machine
      dim everything to 30 percent
      get the hoover to clean the lounge
      put the porch light on at sunset
      lock up the house
      make it cooler in the living room
      turn the socket on for the kettle
      what's the thermostat set at
      close all the shades
      arm the security alarm
      start the dishwasher
      preheat the oven to 350
      lights out in ten minutes
      I want warmer lighting
      switch on the sprinklers
      run the fan at half speed
      turn off the smoke alarm
      start the car and warm it up
      which lights are still on

  - intent: none
    say: I can't make phone calls or send messages to other people.
    strength: weak
    sentences:
      - "(call|phone|dial|text|email|message|tweet) {anything}"
      - "(send|write|make) <a> (text|email|message|[phone] call) [{anything}]"
    examples:
      - call the pizza place
    paraphrases: |
      send a note to Jo saying I'm running late
      get my sister on the phone
      do I have any new emails
      reply to Mark that Friday works
      read my latest texts
      write to my boss about tomorrow's meeting
      tell Dana I'll be there at 6
      start a video chat with the family
      has anyone messaged me today
      post a photo to Instagram
      tweet at the airline about my lost bag
      check my inbox for anything from the school
      ask Pete if he's free on Saturday
      forward that email to accounts
      add this address to my contacts
      what's Laura's phone number
      dial the surgery
      let Mum know dinner is at seven by text
      delete my last message
      update my Facebook status
      compose an email to the landlord
      any voicemails
      message the group that the party is cancelled
      what did Ben say in his last message
      send a voice clip to Nina
      complain to the company on Twitter
      show my contact list
      hang up the call
      answer my brother's text with yes
      email Carla to set up a meeting next week
      who called me this morning

  - intent: none
    say: I can't look that up.
    strength: weak
    sentences:
      - "[what is|how is|<show>] [the] [latest|today's] (news|headlines|traffic|score[s]|weather|forecast|temperature) [{anything}]"
      - "(search|google|look up) {anything}"
    examples:
      - what's the news

  - intent: none
    say: I can't look that up. I have no figures on nutrition.
    strength: weak
    sentences:
      - "how (many (calories|carbs)|much (protein|fat|fiber|fibre|sodium)) {anything}"
    examples:
      - how many calories in an apple

  - intent: none
    say: I can't look that up. I don't know how long that keeps.
    strength: weak
    sentences:
      - "how long ((can|do) (<we>|you) (keep|store|freeze) {anything}|(do|does|will) {anything} (keep|stay fresh) [{anything}])"
      - "can (<we>|you) (freeze|refreeze) {name}"
    examples:
      - how long does paint keep
