"""Destinations and their venues: what OpenStreetMap says of them, and how that gets here."""
