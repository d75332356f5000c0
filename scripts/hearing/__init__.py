"""Adapting Whisper's decoder to short windows and kitchen speech. See docs/changing/voice.md."""
