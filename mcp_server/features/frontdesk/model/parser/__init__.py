"""The parser: from a caller's words to the actions that they propose. It decides nothing."""
