"""The SQL of the frontdesk feature."""
