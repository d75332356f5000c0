"""The voice process, and its supervisor in the daemon."""
