until:
  kind: string
  tools: [set_focus, get_focus]
  about: When focus mode ends, as ISO. Null while it is off.
