"""What the terminal commands share: the typed chat, the demo, line input, and files to import or copy."""
