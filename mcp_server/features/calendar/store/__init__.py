"""The SQL of the calendar feature."""
