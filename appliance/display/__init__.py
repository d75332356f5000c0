"""What the screen shows, as state that the kitchen writes and the web server sends."""
