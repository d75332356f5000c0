"""The to-do that matters most."""

from collections.abc import Iterator

from mcp_server.core.call import Call
from mcp_server.core.feature import Rank
from mcp_server.core.ui.tiles import Tile
from mcp_server.features.commitments import shelf
from mcp_server.features.commitments.commitment import ranked, write_due
from mcp_server.features.commitments.reading import VIEW


def tiles(call: Call) -> Iterator[Tile]:
    today = call.now.date()
    if found := ranked(shelf.still_open(call.db), today):
        due = found[0].promise.due
        parts = (write_due(due, today) if due else "", f"{len(found) - 1} more" if found[1:] else "")
        detail = " · ".join(filter(None, parts))
        yield Tile("To do", found[0].task, detail, "check", VIEW, Rank.DUE if due and due <= today else Rank.OTHER)
