"""One folder a feature. `mcp_server.catalogue` lists them."""
