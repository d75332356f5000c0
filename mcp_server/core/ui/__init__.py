"""What features give a screen to draw: cards, tiles, menu entries and pages of settings."""
