"""Times, durations, quantities and lists, read from words and written as words. Pure."""
