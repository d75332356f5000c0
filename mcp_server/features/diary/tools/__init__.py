"""The tools of the diary feature."""
