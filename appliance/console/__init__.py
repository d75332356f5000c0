"""What the terminal commands share: the typed chat, line input, and files to import or copy."""
