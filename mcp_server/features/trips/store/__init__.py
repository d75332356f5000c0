"""The SQL of the trips feature."""
