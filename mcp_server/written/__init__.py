"""Text, dates and numbers as files and keyboards give them. Pure."""
