"""The tools of the pantry feature."""
