"""The tile for what to use up before it goes off."""

from collections.abc import Iterator
from datetime import timedelta

from mcp_server.core.call import Call
from mcp_server.core.replies import Step
from mcp_server.core.ui.tiles import Tile
from mcp_server.features.pantry import store
from mcp_server.features.pantry.alerts import EXPIRY_NOTICE_DAYS

VIEW = Step("get_pantry")


def tiles(call: Call) -> Iterator[Tile]:
    today = call.now.date()
    going_off = store.expiring(call.db, today, today + timedelta(EXPIRY_NOTICE_DAYS))
    if names := list(dict.fromkeys(thing.name for thing, _ in going_off)):
        yield Tile("Use up", names[0], ", ".join(names[1:]), "jar", VIEW, order=70)
