intents:
  - intent: briefing.query
    tool: get_briefing
    sentences:
      - "[good] morning"
      - "good (afternoon|evening)"
      - "(what is|how is|how does|what does) ((my|our) day [look|looking] [like]|the day (look|looking) [like]) [today]"
      - "(what|how) (does|is) today look[ing] [like]"
      - "[<show>|what is|start|play] [<the>|a|today's] [morning|daily] (briefing|brief|rundown|summary)"
      - "(brief|update) <me> [on (today|<the> day)]"
      - "(tell|walk|talk) <me> (about|through) (<the> day|today)"
      - "(what do|is there anything|anything) <we> (need to|should) know [about] [for] today"
      - "start <the> day"
    examples:
      - good morning
      - what's my day
      - what does today look like
    paraphrases: |
      catch me up on the day
      give me the morning summary
      anything I ought to know about today
      fill me in on what matters today
      what's the overview for this morning
      bring me up to speed
