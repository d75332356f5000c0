lines:
  kind: objects
  tools: [get_briefing]
  about: The most pressing first, each with rank and text.
