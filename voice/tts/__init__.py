"""Speech synthesis with Piper, and its playback."""
