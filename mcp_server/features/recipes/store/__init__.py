"""The SQL of the recipes feature."""
