"""The operations on the household of the recipes feature."""
