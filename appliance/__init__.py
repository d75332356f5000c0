"""The daemon that joins the voice, the household and the screen."""
