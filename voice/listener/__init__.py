"""Listening: the wake word, voice activity, and where a turn begins and ends."""
