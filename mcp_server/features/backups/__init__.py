"""Backups, restoring, export and the factory reset. The file handling is `mcp_server.core.custody`."""

from itertools import chain
from pathlib import Path

from mcp_server.core.custody.shelf import MEDIA, MEDIA_SECRETS
from mcp_server.core.feature import Feature
from mcp_server.core.keeping import Keeping
from mcp_server.core.ledger import Erased
from mcp_server.core.replies import Step
from mcp_server.core.ui.sections import Section
from mcp_server.features.backups import daily, restored
from mcp_server.features.backups.resetting import RESET, reset_trivet
from mcp_server.features.backups.restored import acknowledge_restore
from mcp_server.features.backups.tools import (
    VIEW,
    back_up,
    download_backup,
    export_household,
    get_backups,
    restore_backup,
)

__all__ = ["FEATURE", "RESET"]

FEATURE = Feature(
    Path(__file__).parent,
    tools=(get_backups, back_up, restore_backup, acknowledge_restore, download_backup, export_household, reset_trivet),
    settings=(MEDIA, MEDIA_SECRETS),
    sections=[Section("Backups", "Restore, export, or start again.", (MEDIA, MEDIA_SECRETS), VIEW, Step("back_up"))],
    alerts=lambda call: chain(restored.alerts(call), daily.alerts(call)),
    jobs=(RESET, daily.DAILY),
    handlers={Erased: daily.on_erased},
    keeping=Keeping(on_restore=[daily.on_restore]),
)
