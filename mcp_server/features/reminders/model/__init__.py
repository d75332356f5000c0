"""The dataclasses and pure rules of the reminders feature."""
