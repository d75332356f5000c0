rules:
  window: "[<the>] ((cooking|dinner) (window|hours))"
  tonight: "(tonight|this evening|today)"
  dinner: "(dinner|supper|tonights dinner)"

intents:
  - intent: evening.query
    tool: get_evening
    sentences:
      - "(how|what) (is|does) (tonight|<the> evening) (look[ing] [like]|shap(e|ing) up)"
      - "(<show>|how is) (<the> evening|tonights) [timeline|plan]"
      - "what is the (plan|timeline) for (tonight|<the> evening)"
      - "((do|will) <we> [still] have|have <we> [still] got|is there [still]|will there be) [enough] time (to (cook|make) [<dinner>]|for (<dinner>|cooking)) [<tonight>]"
      - "(does|will) <dinner> [still] (fit [in]|work) [<tonight>]"
      - "(is|are) {recipe} [still] going to fit [in] [<tonight>]"
      - "(give <me>|find [<me>]|suggest|<we> need|is there) (something|anything) (quicker|faster) (for <dinner>|[for] <tonight>)"
      - "what (can|could) <we> (make|cook) (in the time <we> have|that fits|before <the> (meeting|call|appointment|lesson|class|practice))"
      - "((do|will) <we> [still] have|have <we> [still] got|is there [still]|will there be) [enough] time (to (cook|make)|for) {recipe} [<tonight>|now]"
      - "(does|will|would) {recipe} [still] fit [in] [<tonight>|now]"
      - "how (much time|long) (do <we> have|have <we> got|is there) (to (cook|make) [<dinner>]|for (<dinner>|cooking)) [<tonight>]"
      - "(when|what time) (should|can|do) <we> [need to|have to] (start (cooking|making|on) [<dinner>]|(start|cook|make) <dinner>|cook) [<tonight>]"
    examples:
      - give me something quicker for tonight
      - do I have time to make the chicken curry tonight
      - how does tonight look
      - how is tonight shaping up
      - do I still have time to cook tonight
      - when should I start dinner

  - intent: evening.keep
    tool: keep_dinner
    context: dinner_misfit
    sentences:
      - "[no|nah] [thanks] [<we> will|lets] (keep|stick (with|to)) (<dinner>|the plan|{planned_dish}) [anyway|as it is]"
    examples:
      - no thanks, keep the curry

  - intent: evening.window
    tool: set_cooking_window
    sentences:
      - "[set|change|make|move] <window> [to|is|are|to be] [from|between] {evening_time:start} (to|until|till|and) {evening_time:end}"
      - "<we> [usually|normally|always|can] (cook [dinner]|make dinner) (from|between) {evening_time:start} (to|until|till|and) {evening_time:end}"
      - "dinner [time] is [usually|always] between {evening_time:start} and {evening_time:end}"
      - "((start|begin) <window>|<window> (start|begin)[s]) at {evening_time:start}"
      - "<we> (usually|normally|always|never|can [only]) (start cooking|cook) [dinner] (at|from|after|before) {evening_time:start}"
      - "(end <window>|<window> end[s]) at {evening_time:end}"
      - "dinner (must|has to|needs to|should) [always] be (ready|done|cooked|on the table) by {evening_time:end}"
      - "<we> (usually|normally|always|need to|have to|like to) eat [dinner] by {evening_time:end}"
    examples:
      - set the cooking window from 4:30 to 8
      - we usually cook between 6 and 8:30

  - intent: evening.window.query
    tool: set_cooking_window
    sentences:
      - "(what|when) (is|are) <window>"
    examples:
      - what's the cooking window

  - intent: evening.cook
    tool: set_cook
    sentences:
      - "({cook:name} (is|will be)|i am) (the|our) [usual|main] cook [now|from now on|here]"
      - "({cook:name} [usually|always] does|i [usually|always] do) the cooking [now|from now on|here]"
      - "{cook:name} (usually|always|normally) (cooks [dinner]|makes dinner)"
      - "((set|change) the cook to|the cook is) {cook:name}"
      - "make {cook:name} the cook"
      - "{cook:name} ((is|'s|will be) (cooking [dinner]|making dinner|the cook)|cooks [dinner]|will cook [dinner]) {when:day}"
    examples:
      - Sam is the cook
      - Priya is cooking tonight
      - Sam's cooking tonight

  - intent: evening.cook.query
    tool: get_cook
    sentences:
      - "who (is (the cook|cooking [dinner]|making dinner)|cooks|does the cooking) [<tonight>]"
    examples:
      - who's cooking tonight
