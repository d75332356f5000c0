"""A list in the order in which one walks round a shop. Pure."""

import re
from collections.abc import Sequence

from mcp_server.features.food import aisle_of
from mcp_server.features.lists.items import SHOPPING, TO_DO, Checklist, Item
from mcp_server.spoken.words import fold

FIRST = ("produce", "bakery", "meat", "fish", "dairy and eggs", "chilled", "ready meals")
LAST = ("drinks", "alcohol", "household", "frozen")
# These are often named after a food: kitchen roll, coconut shampoo, chicken cat food.
_HOUSEHOLD = re.compile(
    r"\b((kitchen|toilet|loo|paper|tea) (roll|paper|towel)|(bin|trash|garbage|sandwich|freezer) (bag|liner)"
    r"|(cat|dog|pet|bird|fish) (food|litter|treat|biscuit)|(baking|parchment|greaseproof) paper|(coffee|water) filter"
    r"|(cling|plastic) (film|wrap)|(body|face|hand|sun|shaving) (wash|cream|lotion)|washing (up|powder)|shower gel"
    r"|foil|soap|shampoo|conditioner|detergent|softener|bleach|cleaner|dishwasher|laundry|deodorant|toothpaste"
    r"|toothbrush|mouthwash|tissue|napkin|wipe|nappy|nappies|diaper|battery|batteries|light bulb|candle)(e?s)?\b"
)


def by_aisle(checklist: Checklist, items: Sequence[Item]) -> list[dict[str, object]]:
    """Something unknown has no aisle. Nor has anything on a list that is mostly not food, such as one for packing."""
    held: dict[str, list[int]] = {}
    for item in items if checklist != TO_DO else ():
        if aisle := "household" if _HOUSEHOLD.search(fold(item.text).replace("-", " ")) else aisle_of(item.text):
            held.setdefault(aisle, []).append(item.id)
    if checklist != SHOPPING and 2 * sum(len(ids) for aisle, ids in held.items() if aisle != "household") <= len(items):
        return []
    order = (*FIRST, *sorted(held.keys() - {*FIRST, *LAST}), *LAST)
    return [{"aisle": aisle, "item_ids": held[aisle]} for aisle in order if aisle in held]
