"""Slot readers for a product, and for what a line of an order is changed to."""

import re

from mcp_server.core.readers import Reader, Scene
from mcp_server.features import food
from mcp_server.spoken.numbers import read_number
from mcp_server.spoken.quantities import read_quantity
from mcp_server.spoken.words import fold

_A_SENTENCE = re.compile(
    r"^(what|whats|who|where|when|why|how|which|is|are|do|does|did|can|could|will|i|im|we|you|it|its|that|thats|they"
    r"|dont|no|not|yes|tell|play|turn|switch|call|set|add|remove|please|um|uh|er|hmm|wait|sorry)\b|\b(is|are|was|were)\b"
)
_ASKING_FOR = re.compile(
    r"^((i|we)('d| would|'ll| will)? (like|want|have|take|prefer|(usually |always )?(get|buy))|get|go with|use|try) ",
    re.I,
)
_NO_PREFERENCE = re.compile(r"^(whatevers?|whichevers?|any ?(one|thing))\b|^(the )?(cheap(est)?|least expensive)$")
_PACKS = re.compile(r"(.+) (pack|packet|bottle|carton|jar|box|bag|tin|can|tub)(e?s)?")


def _product(words: str, scene: Scene) -> str | None:
    """The whole answer to "Which milk?": "I'd like the Green Hill one" is "Green Hill", and "three milks" is none."""
    name = re.sub(r"^(the|some) | (one|ones|kind|brand)$", "", _ASKING_FOR.sub("", words.strip(" .,!")), flags=re.I)
    if _NO_PREFERENCE.search(fold(name)):
        return "any"
    quantity = read_quantity(name)
    if (quantity.amount and food.find_food(quantity.thing)) or _A_SENTENCE.search(fold(name).replace("'", "")):
        return None
    return name if re.search(r"[^\W\d]", name) and len(name) <= 80 else None


def _changed_to(words: str, scene: Scene) -> dict[str, object] | None:
    """So many packs, another amount, or another product."""
    item, packs = read_quantity(scene.said.get("item", "")).thing, _PACKS.fullmatch(fold(words))
    count = read_number(packs[1] if packs else words)
    if count is not None and count.denominator == 1 and (packs or not item):
        return {"packs": int(count)}
    if item and read_quantity(f"{words} {item}").thing == item:
        return {"add": [f"{words} {item}"]}
    product = _product(words, scene)
    return {"product": product} if product else None


READERS = {
    "order_product": Reader(_product, strict=False, max_words=12),
    "order_item": Reader(lambda words, scene: read_quantity(words).thing or None, strict=False, max_words=6),
    "order_change": Reader(_changed_to, strict=False, max_words=10),
}
