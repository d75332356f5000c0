from pathlib import Path

from mcp_server.core.feature import Feature

FEATURE = Feature(Path(__file__).parent)
