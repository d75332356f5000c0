"""Speech recognition, with Whisper."""
