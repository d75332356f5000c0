"""The tools of the reminders feature."""
