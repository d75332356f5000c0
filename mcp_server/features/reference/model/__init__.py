"""The dataclasses and pure rules of the reference feature."""
