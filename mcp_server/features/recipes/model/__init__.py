"""The dataclasses and pure rules of the recipes feature."""
