"""The dataclasses and pure rules of the commitments feature."""
