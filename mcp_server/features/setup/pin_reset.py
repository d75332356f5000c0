"""A lost PIN. Whoever can take the card out and put a file on it may clear the PIN, but never unnoticed."""

import logging
import os
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

import apsw

from mcp_server.core import ledger, pin
from mcp_server.core.alerts import Alert, Urgency
from mcp_server.core.call import Call
from mcp_server.core.callers import COMMAND_LINE, PEOPLE, Origin
from mcp_server.core.household import Household
from mcp_server.core.replies import Reply, Step
from mcp_server.core.store import rows
from mcp_server.core.tools import tool

log = logging.getLogger(__name__)

FOLDER_VARIABLE = "TRIVET_BOOT_FOLDER"
NAMES = ("trivet-reset-pin", "trivet-reset-pin.txt")
"""Windows and macOS add the ending, and hide it."""
TOLD = "I found the reset file on my card, and cleared the PIN. Set a new one under Phones, or say: set a PIN."


async def obey_file(household: Household) -> None:
    """A file that cannot be deleted is not obeyed: it would clear every later PIN too."""
    try:
        await household.transact(_obey)
    except (OSError, apsw.Error) as error:
        log.error("The PIN was not reset: %s", error)


def _obey(call: Call) -> None:
    folder = os.environ.get(FOLDER_VARIABLE)
    files = [path for name in NAMES if folder and (path := Path(folder, name)).exists()]
    if files and pin.is_set(call.db):
        pin.clear(call.db)
        call.db.execute("DELETE FROM pin_resets; INSERT INTO pin_resets VALUES (?)", (call.instant,))
        as_owner = replace(call, caller=COMMAND_LINE, step=Step("remove_pin"))
        ledger.record(as_owner, Origin(), Reply(TOLD), changed=True, took_ms=0)
    for path in files:
        path.unlink()


def alerts(call: Call) -> Iterator[Alert]:
    for (at,) in rows(call.db, "SELECT at FROM pin_resets WHERE NOT EXISTS (SELECT 1 FROM pin)"):
        yield Alert(f"pin-reset:{at:.0f}", TOLD, Urgency.APPOINTED, acknowledge=Step("acknowledge_pin_reset"))


@tool("The PIN's reset is known", "changes", roles=PEOPLE, idempotent=True)
def acknowledge_pin_reset(call: Call) -> Reply:
    """Put away the notice that a file on the card has cleared the PIN."""
    call.db.execute("DELETE FROM pin_resets")
    return Reply("Okay. Until there is a new PIN, anyone in the kitchen can do what it guarded.", undo="impossible")
