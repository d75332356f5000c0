"""The slots of pantry sentences."""

import re
from dataclasses import dataclass
from functools import lru_cache

from mcp_server.core.readers import Reader, Scene
from mcp_server.features import lists
from mcp_server.features.pantry.naming import is_food
from mcp_server.spoken.numbers import read_number
from mcp_server.spoken.quantities import read_quantity, read_unit
from mcp_server.spoken.when import read_period, read_when
from mcp_server.spoken.words import fold, key

_VAGUE = re.compile(
    r"^(?:(?:about|around|roughly|maybe|only|just|like|some|any|more|extra|enough|a few|a little(?: bit)?|a bit|a lot"
    r"|lots|loads|tons|plenty|several|all|the|our|my|that|those|these|this|of)\s+)+",
    re.IGNORECASE,
)
_ONE = re.compile(r"^(?:an?|another)\s+", re.IGNORECASE)
_PACK = r"(?:bag|bottle|box|can|carton|jar|pack|packet|tin|tray|tub)(?:e?s)?"
_PACKS = (
    re.compile(rf"(?:an?|(?P<count>\w+)) (?P<size>[\w.]+(?:[ -][a-z]+)?)[ -]{_PACK} of (?P<name>.+)", re.IGNORECASE),
    re.compile(rf"(?:an?|(?P<count>\w+)) {_PACK} of (?P<size>\w+) (?P<name>.+)", re.IGNORECASE),
)
_PRICE = re.compile(r"[$£€]\d[\d.,]*|[\w. ]+ (dollars?|bucks?|pounds?|quid|euros?|cents|pence)( \w+)?|\d+p|\d+\.\d\d")
_SHOPS = frozenset(
    {"butcher", "butchers", "bakery", "costco", "aldi", "lidl", "tesco", "walmart", "target", "whole foods"}
)
_ZERO = re.compile(r"^(?:0|zero)\s+", re.IGNORECASE)
_SHORT_VERB = re.compile(r"['’]s$")  # "the milk's gone"
# These show that the words are a clause, or an idiom, and not the name of something on a shelf.
_NOT_A_NAME = re.compile(
    r"\b(no|not|never|any|much|many|buy|make|instead|than|but|or|if|when|because|so|was|were|are|have|has|had|will|last|rest|left"
    r"|out|low|almost|nearly|hardly|barely|making|eating|cooking|having|too|you|him|her|his|them|us|we|i|it"
    r"|bought|used|need|today|tonight|tomorrow|yesterday)\b"
    r"|^(date|time|luck|ideas?|options?|town|here|there|money|cash|patience|energy|breath|steam|control|touch|office"
    r"|work|order|sleep|shape|space|room|range|practice|gas|fuel|data|storage|battery|funds?|credit|words)$"
)


@dataclass(frozen=True)
class Portion:
    name: str
    amount: float | None = None
    unit: str = ""
    is_share: bool = False
    """ "Half the milk": the amount is a share of what there is."""


def read_portion(words: str) -> Portion:
    """ "About two litres of milk", "a few eggs", "an onion"."""
    plain = _VAGUE.sub("", words.strip())
    if _ZERO.match(plain):  # no amount on a list, but one in a pantry
        return Portion(read_portion(_ZERO.sub("1 ", plain)).name, 0)
    if packed := _read_packs(plain):
        return packed
    quantity = read_quantity(_ONE.sub("a ", plain))
    name = _VAGUE.sub("", quantity.thing)
    if is_food(subject := _SHORT_VERB.sub("", name)):
        name = subject.lower() if subject == subject.capitalize() else subject  # it began the sentence
    if quantity.amount is None:
        return Portion(name, 1 if _ONE.match(plain) else None)
    is_share = quantity.amount < 1 and not quantity.unit and bool(_VAGUE.match(quantity.thing))
    return Portion(name, float(quantity.amount), quantity.unit, is_share)


def _read_packs(words: str) -> Portion | None:
    """ "Two 500 gram bags of flour", "a box of 12 eggs" and "a six-pack of beer" say how much there is in all."""
    for pattern in _PACKS:
        if found := pattern.fullmatch(words):
            count = read_number(found["count"].lower()) if found["count"] else 1
            each = read_quantity(f"{found['size'].replace('-', ' ')} {found['name']}")
            if count and each.amount and is_food(each.thing):
                return Portion(each.thing, float(count * each.amount), each.unit)
    return None


def _shop(words: str, scene: Scene) -> dict[str, object] | None:
    """Any shop's name, which is not kept."""
    is_name = words[0].isupper() or fold(words) in _SHOPS or fold(words).endswith(("store", "shop", "shops", "market"))
    return {} if is_name and not read_when(words, scene.now) else None


def _shopper(words: str, scene: Scene) -> dict[str, object] | None:
    is_family = re.fullmatch(r"(my )?(dad|daddy|mom|mum|mommy|mummy|husband|wife|partner|gran\w*)", fold(words))
    return {} if is_family or scene.known("person", words) else None


def _as_on_a_list(kind: str, words: str, scene: Scene) -> list[str]:
    items = lists.FEATURE.readers[kind].read(words, scene)
    return items if isinstance(items, list) else []


def _could_be(kind: str, item: str, scene: Scene) -> bool:
    name = read_portion(item).name
    if not name or _NOT_A_NAME.search(fold(name)):
        return False
    contents, _, last_word = name.rpartition(" ")
    if read_unit(last_word) and is_food(contents):  # "tea bags"
        return True
    return bool(_as_on_a_list(kind, name, scene)) or key(name) in _keys(tuple(scene.vocabulary.get("pantry", ())))


@lru_cache(maxsize=1)
def _keys(names: tuple[str, ...]) -> frozenset[str]:
    """Every span of a sentence is held against these, so they are worked out once."""
    return frozenset(map(key, names))


def _is_counted(item: str) -> bool:
    """ "I have an apple" could be said of anything; "I have 3 apples" is stocktaking."""
    portion = read_portion(item)
    return portion.amount is not None and bool(portion.unit or portion.amount != 1 or not _ONE.match(item))


def _things(kind: str, *, counted: bool = False) -> Reader:
    def read(words: str, scene: Scene) -> list[str] | None:
        items = _as_on_a_list("items", words, scene)
        fits = items and all(_could_be(kind, item, scene) for item in items)
        return items if fits and (not counted or _is_counted(items[0])) else None

    return Reader(read, strict=False, max_words=60)


def _is_a_day(words: str, scene: Scene) -> bool:
    when = read_when(words, scene.now)
    return (when.day_said and not when.repeat) if when else read_period(words, scene.now) is not None


def _past_day(words: str, scene: Scene) -> str | None:
    when = read_when(words, scene.now, lean="past")
    return when.day.isoformat() if when and when.day_said and when.day <= scene.now.date() else None


READERS = {
    "provisions": _things("groceries"),
    "counted_provisions": _things("groceries", counted=True),
    "maybe_provisions": _things("goods"),
    "shop_name": Reader(_shop, strict=False, max_words=3),
    "price_paid": Reader(lambda words, scene: {} if _PRICE.fullmatch(words) else None, strict=False, max_words=5),
    "shopper": Reader(_shopper, max_words=2),
    "use_by": Reader(lambda words, scene: words if _is_a_day(words, scene) else None, max_words=8),
    "shopping_day": Reader(_past_day, max_words=6),
}
