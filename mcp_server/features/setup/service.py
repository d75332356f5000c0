"""Resetting a lost PIN: whoever can take the card out and put a file on it may clear it, but never unnoticed."""

import os
from dataclasses import replace
from pathlib import Path

from mcp_server.core import ledger, pin
from mcp_server.core.call import Call
from mcp_server.core.callers import COMMAND_LINE, Origin
from mcp_server.core.ports import Started
from mcp_server.core.replies import Reply, Step
from mcp_server.features.setup import store

FOLDER_VARIABLE = "TRIVET_BOOT_FOLDER"
NAMES = ("trivet-reset-pin", "trivet-reset-pin.txt")
"""Windows and macOS add the ending, and hide it."""
TOLD = "I found the reset file on my card, and cleared the PIN. Set a new one under Phones, or say: set a PIN."


def obey_pin_reset(call: Call, started: Started) -> None:
    """A file that cannot be deleted is not obeyed, as the error rolls this back: it would clear every later PIN too."""
    folder = os.environ.get(FOLDER_VARIABLE)
    files = [path for name in NAMES if folder and (path := Path(folder, name)).exists()]
    if files and pin.is_set(call.db):
        pin.clear(call.db)
        store.note_pin_reset(call)
        as_owner = replace(call, caller=COMMAND_LINE, step=Step("remove_pin"))
        ledger.record(as_owner, Origin(), Reply(TOLD), changed=True, took_ms=0)
    for path in files:
        path.unlink()
