"""The shopping list at a glance."""

from collections.abc import Iterator

from mcp_server.core.call import Call
from mcp_server.core.replies import Step
from mcp_server.core.ui.tiles import Tile
from mcp_server.features.lists import shelf
from mcp_server.features.lists.items import SHOPPING
from mcp_server.spoken.words import counted

MOST_NAMED = 8


def tiles(call: Call) -> Iterator[Tile]:
    items = [item.text for item in shelf.open_items(call.db, SHOPPING)]
    headline = counted(len(items), "thing") if items else "Nothing to buy"
    yield Tile("Shopping", headline, ", ".join(items[:MOST_NAMED]), "basket", Step("get_list"), order=40)
