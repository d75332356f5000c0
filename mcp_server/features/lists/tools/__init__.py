"""The tools of the lists feature."""
