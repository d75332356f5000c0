"""The touchscreen: an aiohttp page that is also an MCP Apps host."""
