"""The household's file as a whole: backing it up, restoring it, exporting it, and mending it when it is damaged."""
