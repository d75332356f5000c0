timeline:
  kind: objects
  tools: [get_evening]
  about: The evening in order, each part with kind, title, start and end.
alternatives:
  kind: objects
  tools: [get_evening]
  about: Other dinners, if the planned one does not fit.
