imported:
  kind: integer
  tools: [import_file]
  about: How many events, things, purchases, items, recipes or places were added or changed.
skipped:
  kind: strings
  tools: [import_file]
  about: A phrase for each row, event, recipe or place that was left out, with the reason.
