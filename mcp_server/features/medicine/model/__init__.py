"""The dataclasses and pure rules of the medicine feature."""
