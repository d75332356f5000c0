"""The dataclasses and pure rules of the pantry feature."""
