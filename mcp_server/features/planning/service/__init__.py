"""The operations on the household of the planning feature."""
