"""The dataclasses and pure rules of the trips feature."""
