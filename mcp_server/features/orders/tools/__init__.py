"""The tools of the orders feature."""
