"""Trivet itself: what it can and cannot do, and its settings."""

from pathlib import Path

from mcp_server.core.call import Call
from mcp_server.core.feature import Feature
from mcp_server.core.replies import Reply
from mcp_server.core.tools import tool
from mcp_server.features.system import pages
from mcp_server.features.system.access import LAN, LAN_NAMES
from mcp_server.features.system.settings import get_settings, set_setting
from mcp_server.spoken.lists import write_list

HEADLINE = (
    "I can set timers and reminders, keep lists and the calendar, remember allergies, and help with dinner. "
    "For more, ask what else I can do."
)


@tool("What Trivet can do", "reads", for_model=False)
def get_help(call: Call, in_full: bool = False) -> Reply:
    """What Trivet can do: the headline or, `in_full`, every feature."""
    abilities = [feature.help for feature in call.catalogue.features if feature.help]
    return Reply(f"I can {write_list(abilities)}." if in_full else HEADLINE, {"abilities": abilities})


FEATURE = Feature(
    Path(__file__).parent,
    tools=(get_help, get_settings, set_setting, pages.get_setting_pages),
    sections=pages.SECTIONS,
    settings=(LAN, LAN_NAMES),
)
