"""The tools of the calendar feature."""
