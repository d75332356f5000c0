"""Checking the corpus, and training the encoder on it. See docs/changing/understanding.md."""
