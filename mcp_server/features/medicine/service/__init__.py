"""The operations on the household of the medicine feature."""
