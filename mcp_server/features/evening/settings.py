"""Settings for when dinner is cooked, and by whom."""

from datetime import time

from mcp_server.core.settings import Setting
from mcp_server.core.tools import Name

COOKING_FROM = Setting("cooking_from", time(17), time, "When the time for cooking dinner begins.")
COOKING_UNTIL = Setting("cooking_until", time(21), time, "When dinner must be ready at the latest.")
COOK = Setting("cook", "", Name, "Whose calendar squeezes dinner, besides those that belong to nobody.")
