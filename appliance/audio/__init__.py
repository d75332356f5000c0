"""Where the conversation meets the voice: settings, rescoring, endpointing, early answers and speaking."""
