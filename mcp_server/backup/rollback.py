"""Rollback of a failed upgrade: the launcher only swaps files, and here they get what any restore gets."""

from contextlib import ExitStack, closing, suppress
from pathlib import Path

import apsw

from mcp_server.backup.copies import reading
from mcp_server.backup.restore import take_over
from mcp_server.core import folders
from mcp_server.core.registry import Registry
from mcp_server.core.store import Database, migrate


def settle_return(database: Path, catalogue: Registry) -> None:
    """So that nothing revoked during the trial comes back, and nothing sent or approved then is so again."""
    if not (mark := database.parent / folders.JUST_RETURNED).exists():
        return
    with ExitStack() as stack:
        on_trial = None
        with suppress(apsw.Error):
            on_trial = stack.enter_context(reading(mark.with_name(database.name)))
        db = stack.enter_context(closing(Database(str(database))))
        migrate(db, catalogue.migrations)
        take_over(db, on_trial, catalogue, "upgrade")
    mark.unlink()
    folders.sync(mark.parent)
