"""The tools of the trips feature."""
