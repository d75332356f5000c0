"""One folder a feature. `mcp_server.builtin` lists them."""
