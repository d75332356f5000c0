"""The dataclasses and pure rules of the diary feature."""
