"""The pantry and its purchase history from CSV: `table` finds the rows, `cells` reads them, `importing` saves them."""

from mcp_server.features.pantry.spreadsheets.importing import IMPORTERS

__all__ = ["IMPORTERS"]
