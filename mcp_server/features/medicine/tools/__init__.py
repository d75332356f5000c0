"""The tools of the medicine feature."""
