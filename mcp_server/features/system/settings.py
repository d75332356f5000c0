"""The owner's settings for network access, and the general pages of the settings."""

from typing import Annotated

from pydantic import Field

from mcp_server.core.quiet import QUIET_FROM, QUIET_UNTIL
from mcp_server.core.replies import Step
from mcp_server.core.settings import TIME_ZONE, Setting
from mcp_server.core.ui.sections import Section

LAN = Setting(
    "lan",
    False,
    bool,
    "Listen on the home network too. Switching it off cuts phones off.",
    owner_only=True,
    read_at_start=True,
)
LAN_NAMES = Setting(
    "lan_names",
    "",
    Annotated[str, Field(pattern=r"^[\w.:\[\] -]*$")],
    "Further host names to answer to, with spaces between them.",
    owner_only=True,
    read_at_start=True,
)
SECTIONS = (
    Section(
        "Household",
        "Time zone, quiet hours and units.",
        (TIME_ZONE, QUIET_FROM, QUIET_UNTIL),
        test=Step("get_time"),
        icon="timer",
        order=20,
    ),
    Section("Network", "Which names Trivet answers to.", (LAN, LAN_NAMES), icon="activity", order=80),
)
