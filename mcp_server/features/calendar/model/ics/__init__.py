"""The iCalendar format."""
