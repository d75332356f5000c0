"""The slots of pantry sentences."""

import re
from collections.abc import Callable
from functools import lru_cache

from mcp_server.core.readers import Reader, Scene
from mcp_server.features import lists
from mcp_server.features.pantry.naming import is_food
from mcp_server.features.pantry.portions import is_counted, read_portion
from mcp_server.spoken.quantities import read_unit
from mcp_server.spoken.when import read_period, read_when
from mcp_server.spoken.words import fold, key

Items = Callable[[str, Scene], list[str] | None]

_PRICE = re.compile(r"[$£€]\d[\d.,]*|[\w. ]+ (dollars?|bucks?|pounds?|quid|euros?|cents|pence)( \w+)?|\d+p|\d+\.\d\d")
_SHOPS = frozenset(
    {"butcher", "butchers", "bakery", "costco", "aldi", "lidl", "tesco", "walmart", "target", "whole foods"}
)
# These show that the words are a clause, or an idiom, and not the name of something on a shelf.
_NOT_A_NAME = re.compile(
    r"\b(no|not|never|any|much|many|buy|make|instead|than|but|or|if|when|because|so|was|were|are|have|has|had|will|last|rest|left"
    r"|out|low|almost|nearly|hardly|barely|making|eating|cooking|having|too|you|him|her|his|them|us|we|i|it"
    r"|bought|used|need|today|tonight|tomorrow|yesterday)\b"
    r"|^(date|time|luck|ideas?|options?|town|here|there|money|cash|patience|energy|breath|steam|control|touch|office"
    r"|work|order|sleep|shape|space|room|range|practice|gas|fuel|data|storage|battery|funds?|credit|words)$"
)


def _shop(words: str, scene: Scene) -> dict[str, object] | None:
    """Any shop's name, which is not kept."""
    is_name = words[0].isupper() or fold(words) in _SHOPS or fold(words).endswith(("store", "shop", "shops", "market"))
    return {} if is_name and not read_when(words, scene.now) else None


def _shopper(words: str, scene: Scene) -> dict[str, object] | None:
    is_family = re.fullmatch(r"(my )?(dad|daddy|mom|mum|mommy|mummy|husband|wife|partner|gran\w*)", fold(words))
    return {} if is_family or scene.known("person", words) else None


def _could_be(read: Items, item: str, scene: Scene) -> bool:
    name = read_portion(item).name
    if not name or _NOT_A_NAME.search(fold(name)):
        return False
    contents, _, last_word = name.rpartition(" ")
    if read_unit(last_word) and is_food(contents):  # "tea bags"
        return True
    return bool(read(name, scene)) or key(name) in _keys(tuple(scene.vocabulary.get("pantry", ())))


@lru_cache(maxsize=1)
def _keys(names: tuple[str, ...]) -> frozenset[str]:
    """Every span of a sentence is held against these, so they are worked out once."""
    return frozenset(map(key, names))


def _things(kind: Items, *, counted: bool = False, denied: bool = False) -> Reader:
    """After a denial, "onions or garlic" is both."""

    def read(words: str, scene: Scene) -> list[str] | None:
        items = lists.read_things(words.replace(" or ", " and ") if denied else words, scene) or []
        fits = items and all(_could_be(kind, item, scene) for item in items)
        return items if fits and (not counted or is_counted(items[0])) else None

    return Reader(read, strict=False, max_words=60)


def _is_a_day(words: str, scene: Scene) -> bool:
    when = read_when(words, scene.now)
    return (when.day_said and not when.repeat) if when else read_period(words, scene.now) is not None


def _past_day(words: str, scene: Scene) -> str | None:
    when = read_when(words, scene.now, lean="past")
    return when.day.isoformat() if when and when.day_said and when.day <= scene.now.date() else None


READERS = {
    "provisions": _things(lists.read_groceries),
    "no_provisions": _things(lists.read_groceries, denied=True),
    "counted_provisions": _things(lists.read_groceries, counted=True),
    "maybe_provisions": _things(lists.read_goods),
    "shop_name": Reader(_shop, strict=False, max_words=3),
    "price_paid": Reader(lambda words, scene: {} if _PRICE.fullmatch(words) else None, strict=False, max_words=5),
    "shopper": Reader(_shopper, max_words=2),
    "use_by": Reader(lambda words, scene: words if _is_a_day(words, scene) else None, max_words=8),
    "shopping_day": Reader(_past_day, max_words=6),
}
