"""The SQL of the connections feature."""
