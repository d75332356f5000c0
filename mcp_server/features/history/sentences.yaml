intents:
  - intent: history.undo
    tool: undo_change
    sentences:
      - "[oops|whoops|no|wait] undo [that|it|this|again|<the> last (one|thing|change|command|action)|what (you|i) just (did|said)]"
      - "[oops|whoops|no|wait] (take|put|bring|change) (that|it) back"
      - "(reverse|revert) (that|it|<the> last (change|action))"
      - "i take (that|it) back"
      - "[oops|whoops|no|sorry] (<we> did not mean (that|to [do that])|that was a mistake) undo [that|it]"
    examples:
      - undo that
      - oops, put it back
