"""The shopping list, the to-do list, and any list that someone names."""

from collections.abc import Iterator
from pathlib import Path

from mcp_server.core.call import Call
from mcp_server.core.feature import Feature
from mcp_server.core.keeping import Keeping
from mcp_server.core.replies import Step
from mcp_server.core.ui.tiles import MenuEntry
from mcp_server.features.lists import shelf
from mcp_server.features.lists.adding import add_to_list
from mcp_server.features.lists.allergens import allergen_warning
from mcp_server.features.lists.changing import change_list
from mcp_server.features.lists.goods import is_household_good
from mcp_server.features.lists.items import (
    SHOPPING,
    TO_DO,
    Addition,
    Checklist,
    Item,
    ItemsRemoved,
    ItemsTicked,
    ItemsUnticked,
    TaskImported,
    TasksAdded,
)
from mcp_server.features.lists.readers import READERS
from mcp_server.features.lists.reading import briefing, existing_list, get_list
from mcp_server.features.lists.shelf import add, items_on, open_items, put, remove, tick
from mcp_server.features.lists.spreadsheets import IMPORTER, TASK_HEADINGS
from mcp_server.features.lists.summing import amount_in, summed
from mcp_server.features.lists.tile import tiles

__all__ = [
    "FEATURE",
    "SHOPPING",
    "TASK_HEADINGS",
    "TO_DO",
    "Addition",
    "Checklist",
    "Item",
    "ItemsRemoved",
    "ItemsTicked",
    "ItemsUnticked",
    "TaskImported",
    "TasksAdded",
    "add",
    "allergen_warning",
    "amount_in",
    "existing_list",
    "is_household_good",
    "items_on",
    "open_items",
    "put",
    "remove",
    "summed",
    "tick",
]


def _vocabulary(call: Call) -> Iterator[tuple[str, str]]:
    for checklist in shelf.all_lists(call.db):
        yield "list", checklist.name
        yield from (("item", item.quantity.thing) for item in open_items(call.db, checklist))


FEATURE = Feature(
    Path(__file__).parent,
    tools=(add_to_list, change_list, get_list),
    help="keep shopping and to-do lists",
    readers=READERS,
    vocabulary=_vocabulary,
    briefing=briefing,
    tick=shelf.sweep,
    importers=(IMPORTER,),
    keeping=Keeping(masks={"list_items": shelf.masked}),
    tiles=tiles,
    menu=(MenuEntry("Lists", "basket", Step("get_list")),),
)
