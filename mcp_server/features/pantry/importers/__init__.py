"""The pantry and its purchase history as CSV."""
