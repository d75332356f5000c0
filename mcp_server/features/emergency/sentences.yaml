intents:
  # The reader holds the signs of each kind of emergency: see dangers.py.
  - intent: emergency.help
    tool: get_emergency_help
    strength: strong
    sentences:
      - "{cry:words}"
    examples:
      - Mia can't breathe
      - there's a fire
      - I smell gas
      - call an ambulance
      - help me, Grandpa has collapsed

  - intent: emergency.query
    tool: get_emergency_number
    sentences:
      - "what is (the|our) emergency [phone|services] number"
      - "(what|which) number do <we> (call|ring|dial) (in an emergency|for an ambulance)"
    examples:
      - what's the emergency number

  - intent: emergency.query
    tool: check_eaten
    sentences:
      - "[i think] {eater:person} [has|'s] (just|accidentally|may have|might have) [accidentally] (ate|eaten|drank|drunk|swallowed) {known_dish:dish}"
      - "[i think] {eater:person} [has] (ate|eaten|drank|had) {known_dish:dish} by (mistake|accident)"
    examples:
      - Mia just ate a peanut

  - intent: emergency.query
    tool: get_mishap_help
    strength: weak
    sentences:
      - "{mishap}"
    examples:
      - I burnt my hand
      - Grandma feels dizzy
