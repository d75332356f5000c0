"""The tools of the frontdesk feature."""
