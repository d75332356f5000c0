"""The tools of the dialogue feature."""
