"""The operations on the household of the memory feature."""
