state:
  kind: string
  tools: [draft_order, get_order]
  about: One of none, draft and handed_off.
lines:
  kind: objects
  tools: [draft_order, get_order]
  about: Each with name, product, packs, the reasons for it, and any allergy warning.
