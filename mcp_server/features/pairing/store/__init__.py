"""The SQL of the pairing feature."""
