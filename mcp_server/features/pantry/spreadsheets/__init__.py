"""The pantry and its purchase history as CSV: `entries` reads the rows, `importing` saves them, `exporting` writes."""

from mcp_server.features.pantry.spreadsheets.importing import IMPORTERS

__all__ = ["IMPORTERS"]
