"""The dataclasses and pure rules of the calendar feature."""
