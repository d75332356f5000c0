rules:
  when: "[for|on|over|during] {weather_time:when}"
  where: "((in|near|around) {town:place}|(for|at) {town_not_food:place}|outside|out [there]|outdoors|[around] here|(in|for) <the> area)"
  when_and_where: "[<when> [<where>]|<where> [<when>]]"
  days: "(the|{weather_time:when}['s]|the {weather_time:when})"
  weather: "[local|current] (weather [forecast|report|update|conditions]|forecast)"
  will_be: "[is|will be|is going to be|going to be|be|supposed to be|is supposed to be]"
  will_it: "((is it|it is) [going to|supposed to|likely to|meant to]|(will|might|should|could) it|it will)"
  whether: "[[check|see] (if|whether)]"
  chance: "([what (is|are)] the|is there [a|any]|any) (chance[s]|risk|probability|odds) (of|it will|that it will)"
  need: "((do|will|would) (<we>|the (kids|children)) need [to (take|bring|wear)]|should <we> (take|bring|wear|pack|carry|grab)) [<a>|<the>]"
  place: "[<the>] (weather ['s] (location|place|town|city)|(location|place|town|city) for [the] weather)"

intents:
  - intent: weather.query
    tool: get_weather
    sentences:
      - "[what (is|will|does)|how (is|will|does)|what|how about|what about|<show>] [<days>] <weather> <will_be> [like|look [like]|looking [like]|doing|say] <when_and_where>"
      - "(what is it|what will it be|what is it going to be) like (outside|out) <when_and_where>"
      - "<whether> <will_it> [be] [a] (sunny|cloudy|nice|fine|foggy|clear|overcast|stormy) [day] <when_and_where>"
      - "(will the sun (be out|shine)|<will_it> be good weather|is the weather [going to be] (good|nice|bad)) <when_and_where>"
      - "what should (<we>|the kids) wear <when_and_where>"
    examples:
      - what should I wear tomorrow
      - what's the weather
      - what will the weather be like on Saturday
      - tomorrow's forecast
      - how's the weather in Lisbon this weekend
    slots:
      - "(in|near) {town:place}"
      - "{weather_time:when}"
    unless: "(in here|inside|indoors|upstairs|downstairs|room|kitchen|bedroom|house|thermostat|oven|fridge|freezer)"
    paraphrases: |
      what's it doing outside
      is it a nice day out there
      should I expect bad weather this weekend
      how's tomorrow shaping up weather wise
      give me the outlook for the week
      will I want a coat today
      is it good weather for a walk
      tell me about the conditions outdoors
      what kind of weather are we in for
      I'd like the forecast for Saturday
      is it chilly this morning
      are the skies clear tonight
      any storms on the way
      how warm will it get later
      is it miserable out
      weather update for my area

  - intent: weather.query
    tool: get_weather
    arguments: {aspect: rain}
    sentences:
      - "<whether> <will_it> (rain|[be] (raining|rainy|wet)|(be|stay) dry|storm|pour) [at all] <when_and_where>"
      - "(<chance>|(is|will) there [going to] [be] [any|a]|any|are <we> (expecting|getting|due) [any]) (rain|showers|storm[s]|thunderstorm[s]) [forecast|expected] <when_and_where>"
      - "(is rain (expected|forecast|likely|coming)|<need> (umbrella|brolly|raincoat|rain (coat|jacket|boots))) <when_and_where>"
      - "(when|what time) (will|does|is) (the rain [going to] (stop|start)|it [going to] (stop|start) raining) <when_and_where>"
    examples:
      - when will the rain stop
      - will it rain tomorrow afternoon
      - do I need an umbrella

  - intent: weather.query
    tool: get_weather
    arguments: {aspect: rain, when: the next 6 days}
    sentences:
      - "when <will_it> [next] rain [next|again] [<where>]"
    examples:
      - when will it rain

  - intent: weather.query
    tool: get_weather
    arguments: {aspect: snow}
    sentences:
      - "<whether> <will_it> (snow|[be] (snowing|snowy)) <when_and_where>"
      - "(<chance>|(is|will) there [going to] [be] [any]|any|are <we> (expecting|getting|due) [any]) snow [forecast|expected] <when_and_where>"
    examples:
      - is it going to snow this week

  - intent: weather.query
    tool: get_weather
    arguments: {aspect: temperature}
    sentences:
      - "[what (is|will)|<show>] [<days>] [current|outside|outdoor] (temperature|temp) <will_be> [like] <when_and_where>"
      - "(what (is|will)|<show>) <days> (high|low) [temperature] <will_be> <when_and_where>"
      - "(how (hot|cold|warm|chilly)|what temperature|how many degrees) <will_it> [be|get] <when_and_where>"
      - "<whether> <will_it> ([be|get] (hot|cold|warm|chilly|freezing|frosty)|freeze) <when_and_where>"
      - "<will_it> [be] (warm|hot) enough for (shorts|a t shirt|the beach|a picnic|a barbecue) <when_and_where>"
      - "<need> (coat[s]|jacket[s]|sweater[s]|jumper[s]|scarf) <when_and_where>"
    examples:
      - is it going to freeze overnight
      - what's the temperature outside
      - how cold will it get tonight

  - intent: weather.query
    tool: get_weather
    arguments: {aspect: wind}
    sentences:
      - "(<whether> <will_it> [be] windy|how windy <will_it> [be]|(what|how strong) is the wind [speed]) <when_and_where>"
    examples:
      - is it windy today

  - intent: weather.place
    tool: set_weather_place
    sentences:
      - "(set|change|make|switch|update) <place> [to|as] {town:place}"
      - "<place> is {town:place}"
      - "(use {town:place} for [the] weather|(set up|turn on|switch on) [the] weather for {town:place})"
      - "((turn|switch) (off [the] weather|[the] weather off)|<cancel> <place>|disable [the] weather)"
    examples:
      - set the weather location to Portland, Maine
      - turn off the weather

  - intent: weather.help
    say: Say “set the weather location to” and your town.
    sentences:
      - "((turn|switch) (on [the] weather|[the] weather on)|(set up|enable) [the] weather|(set|change) <place>)"
    examples:
      - turn on the weather
