days:
  kind: objects
  tools: [get_weather]
  about: Each with date, sky, high, low and wet_percent.
