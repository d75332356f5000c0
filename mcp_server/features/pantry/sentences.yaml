intents:
  - intent: pantry.query
    tool: get_pantry
    context: run_out
    arguments: {about: reasoning}
    sentences:
      - "(why [is that|so]|how (come|so)|how do you know [that]|are you sure)"
    examples:
      - why
      - how do you know
