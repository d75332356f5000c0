"""Audio devices, the mixer and echo cancellation."""
