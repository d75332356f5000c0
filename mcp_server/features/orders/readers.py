"""The slots of order sentences."""

import re

from mcp_server.core.readers import Reader, Scene
from mcp_server.features import food, lists
from mcp_server.features.orders.shops import known_shop
from mcp_server.spoken.lists import read_items
from mcp_server.spoken.numbers import read_number
from mcp_server.spoken.quantities import read_quantity
from mcp_server.spoken.words import fold

_A_SENTENCE = re.compile(
    r"^(what|whats|who|where|when|why|how|which|is|are|do|does|did|can|could|will|i|im|we|you|it|its|that|thats|they"
    r"|dont|no|not|yes|tell|play|turn|switch|call|set|add|remove|please|um|uh|er|hmm|wait|sorry)\b|\b(is|are|was|were)\b"
)
_NO_THING = re.compile(
    r"\b(to|from|on|off|in|at|for|by|my|our|me|it|them|this|that|anything|something|everything|nothing|thanks|thank"
    r"|list|order|groceries|shopping|timers?|alarms?|reminders?|minutes?|hours?|seconds?)\b|^(the|a|an|some|more|food)$"
)
_ASKING_FOR = re.compile(
    r"^((i|we)('d| would|'ll| will)? (like|want|have|take|prefer|(usually |always )?(get|buy))|get|go with|use|try) ",
    re.I,
)
_NO_PREFERENCE = re.compile(r"^(whatevers?|whichevers?|any ?(one|thing))\b|^(the )?(cheap(est)?|least expensive)$")
_FROM_A_RESTAURANT = frozenset({"pizza", "burger", "curry", "sushi", "coffee", "taco", "sandwich", "food"})


def _is_a_sentence(words: str) -> bool:
    return bool(_A_SENTENCE.search(fold(words).replace("'", "")))


def _product(words: str, scene: Scene) -> str | None:
    """ "I'd like the Green Hill one" is "Green Hill"."""
    name = re.sub(r"^(the|some) | (one|ones|kind|brand)$", "", _ASKING_FOR.sub("", words.strip(" .,!")), flags=re.I)
    if _NO_PREFERENCE.search(fold(name)):
        return "any"
    if _counted(name, scene):
        return None
    return name if re.search(r"[^\W\d]", name) and len(name) <= 80 and not _is_a_sentence(name) else None


def _brand(words: str, scene: Scene) -> str | None:
    """In "change the milk to ...", which could as well end in an amount or a time."""
    return _product(words, scene) if _things(words, scene) and read_quantity(words).amount is None else None


def _things(words: str, scene: Scene) -> list[str] | None:
    items = read_items(words)

    def is_a_thing(item: str) -> bool:
        thing = read_quantity(item).thing
        is_worded = 0 < len(thing.split()) <= 6 and read_number(thing) is None
        return is_worded and not _is_a_sentence(thing) and not _NO_THING.search(fold(thing))

    return items if items and all(map(is_a_thing, items)) else None


def _groceries(words: str, scene: Scene) -> list[str] | None:
    """For a sentence that does not name the order, and so could be about a taxi or a takeaway."""

    def is_grocery(thing: str) -> bool:
        known = food.find_food(thing)
        is_ours = scene.known("item", thing) or scene.known("pantry", thing)
        return bool(is_ours) or (known is not None and known.name not in _FROM_A_RESTAURANT)

    items = _things(words, scene) or []
    return items if items and all(is_grocery(read_quantity(item).thing) for item in items) else None


def _more(words: str, scene: Scene) -> list[str] | None:
    """ "Order coffee" may be for a cafe, but "order more coffee" is not."""
    return lists.read_groceries(words, scene) and _things(words, scene)


def _amounts(words: str, scene: Scene) -> list[str] | None:
    items = _things(words, scene) or []
    return items if items and all(read_quantity(item).amount for item in items) else None


def _counted(words: str, scene: Scene) -> list[str] | None:
    """ "Three milks", with no verb."""
    return _amounts(words, scene) and _groceries(words, scene)


def _recount(words: str, scene: Scene) -> list[str] | None:
    """ "The eggs to 24" is "24 eggs", and "the milk 3 liters" is "3 liters milk"."""
    parts = re.sub(r"^the ", "", words, flags=re.IGNORECASE).split()
    for place in range(1, len(parts)):
        thing, amount = " ".join(parts[:place]).removesuffix(" to"), " ".join(parts[place:])
        if read_quantity(f"{amount} {thing}").thing == thing and (items := _amounts(f"{amount} {thing}", scene)):
            return items
    return None


READERS = {
    "order_product": Reader(_product, strict=False, max_words=12),
    "order_brand": Reader(_brand, strict=False, max_words=8),
    "order_item": Reader(lambda words, scene: next(iter(_things(words, scene) or ()), None), strict=False, max_words=4),
    "order_things": Reader(_things, strict=False, max_words=60),
    "order_groceries": Reader(_groceries, strict=False, max_words=60),
    "order_more": Reader(_more, strict=False, max_words=60),
    "order_amounts": Reader(_amounts, strict=False, max_words=30),
    "order_counted": Reader(_counted, strict=False, max_words=8),
    "order_recount": Reader(_recount, strict=False, max_words=10),
    "known_shop": Reader(lambda words, scene: words if known_shop(words) else None, max_words=3),
}
