"""Where the conversation meets the voice: settings, early answers, speaking, and replaying recordings."""
