"""The setting that starts set-up on a first boot."""

from mcp_server.core.settings import Setting

FIRST_BOOT = Setting(
    "first_boot", False, bool, "Give the screen over to set-up until that is finished.", owner_only=True
)
