"""The operations on the household of the frontdesk feature."""
