"""The dataclasses and pure rules of the frontdesk feature."""
