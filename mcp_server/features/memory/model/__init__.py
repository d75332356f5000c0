"""The dataclasses and pure rules of the memory feature."""
