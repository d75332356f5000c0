"""`trivet stdio`: MCP for a client that has no HTTP, with or without the daemon."""
