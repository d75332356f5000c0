"""The tools of the memory feature."""
