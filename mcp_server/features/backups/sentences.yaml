intents:
  - intent: backup.make
    tool: back_up
    sentences:
      - "(back (yourself|everything|<the> data) up|(back up|backup) (yourself|everything|<the> data)|(make|do|take|run) a backup) [<now>]"
    examples:
      - make a backup
      - back yourself up now

  - intent: backup.query
    tool: get_backups
    sentences:
      - "(when (was|is) (the|your) (last|latest) backup|when did you last back up|<show> [<the>] backups)"
    examples:
      - when was the last backup
      - show me the backups

  - intent: system.reset
    tool: reset_trivet
    sentences:
      - "[do|run|start] [a] factory reset"
      - "reset [yourself] to [the] factory (settings|defaults)"
    examples:
      - do a factory reset
