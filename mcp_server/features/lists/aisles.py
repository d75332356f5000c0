"""A list in the order in which one walks round a shop. Pure."""

from collections.abc import Sequence

from mcp_server.features.food import aisle_of
from mcp_server.features.lists.goods import is_in_household_aisle
from mcp_server.features.lists.items import SHOPPING, TO_DO, Checklist, Item

FIRST = ("produce", "bakery", "meat", "fish", "dairy and eggs", "chilled", "ready meals")
LAST = ("drinks", "alcohol", "household", "frozen")


def by_aisle(checklist: Checklist, items: Sequence[Item]) -> list[dict[str, object]]:
    """Something unknown has no aisle. Nor has anything on a list that is mostly not food, such as one for packing."""
    held: dict[str, list[int]] = {}
    for item in items if checklist != TO_DO else ():
        if aisle := "household" if is_in_household_aisle(item.text) else aisle_of(item.text):
            held.setdefault(aisle, []).append(item.id)
    if checklist != SHOPPING and 2 * sum(len(ids) for aisle, ids in held.items() if aisle != "household") <= len(items):
        return []
    order = (*FIRST, *sorted(held.keys() - {*FIRST, *LAST}), *LAST)
    return [{"aisle": aisle, "item_ids": held[aisle]} for aisle in order if aisle in held]
