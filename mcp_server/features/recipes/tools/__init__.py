"""The tools of the recipes feature."""
