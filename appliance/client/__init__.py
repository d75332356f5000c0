"""The MCP client through which every surface reaches the household."""
