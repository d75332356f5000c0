"""Back from an upgrade that failed. The launcher only swaps files; here they get what any restore gets."""

from contextlib import ExitStack, closing, suppress
from pathlib import Path

import apsw

from mcp_server.core.custody import folders
from mcp_server.core.custody.copies import reading
from mcp_server.core.custody.restoring import take_over
from mcp_server.core.feature import Catalogue
from mcp_server.core.store import Database, migrate


def settle_return(database: Path, catalogue: Catalogue) -> None:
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
