"""A home, the folder of one household: opening and locking it, or reaching the process that holds it."""
