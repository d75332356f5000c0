from pathlib import Path

from mcp_server.core.feature import Feature
from mcp_server.core.region import UNITS

FEATURE = Feature(Path(__file__).parent, settings=(UNITS,))
