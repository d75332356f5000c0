"""The dataclasses and pure rules of the food feature."""
