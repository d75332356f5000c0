"""The household, served over MCP. Knows no sound and no screen."""
