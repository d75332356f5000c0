intents:
  - intent: memory.forget
    tool: amend_memory
    context: remembering
    sentences:
      - "[no] (forget [about] (that|it|[what] i [just] said [that])|do not (remember|save) that)"
    examples:
      - forget that
