"""The slots of pantry sentences."""

import re
from dataclasses import dataclass

from mcp_server.core.readers import Reader, Scene
from mcp_server.features import lists
from mcp_server.spoken.quantities import read_quantity
from mcp_server.spoken.when import read_period, read_when
from mcp_server.spoken.words import fold

_VAGUE = re.compile(
    r"^(?:(?:about|around|roughly|maybe|only|just|like|some|any|more|extra|enough|a few|a little(?: bit)?|a bit|a lot"
    r"|lots|loads|tons|plenty|several|all|the|our|my|that|those|these|this|of)\s+)+",
    re.IGNORECASE,
)
_ONE = re.compile(r"^(?:an?|another)\s+", re.IGNORECASE)
# These show that the words are a clause, or an idiom, and not the name of something on a shelf.
_NOT_A_NAME = re.compile(
    r"\b(no|not|never|any|much|instead|than|but|or|if|when|because|so|was|were|are|have|has|had|will|last|rest|left"
    r"|out|low|almost|nearly|hardly|barely|making|eating|cooking|having|too|you|him|her|his|them|us|we|i|it"
    r"|bought|used|need|today|tonight|tomorrow|yesterday)\b"
    r"|^(dates?|time|luck|ideas?|options?|town|here|there|money|cash|patience|energy|breath|steam|control|touch|office"
    r"|work|order|sleep|shape|space|room|range|practice|gas|fuel|data|storage|battery|funds?|credit|words)(?<!dates)$"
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
    quantity = read_quantity(_ONE.sub("a ", plain))
    name = _VAGUE.sub("", quantity.thing)
    if quantity.amount is None:
        return Portion(name, 1 if _ONE.match(plain) else None)
    is_share = quantity.amount < 1 and not quantity.unit and name != quantity.thing
    return Portion(name, float(quantity.amount), quantity.unit, is_share)


def _as_on_a_list(kind: str, words: str, scene: Scene) -> list[str]:
    items = lists.FEATURE.readers[kind].read(words, scene)
    return items if isinstance(items, list) else []


def _could_be(kind: str, item: str, scene: Scene) -> bool:
    name = read_portion(item).name
    if name and scene.known("pantry", name):
        return True
    return bool(name) and not _NOT_A_NAME.search(fold(name)) and bool(_as_on_a_list(kind, name, scene))


def _things(kind: str, *, counted: bool = False) -> Reader:
    def read(words: str, scene: Scene) -> list[str] | None:
        items = _as_on_a_list("items", words, scene)
        fits = items and all(_could_be(kind, item, scene) for item in items)
        return items if fits and (not counted or read_quantity(_VAGUE.sub("", items[0])).amount) else None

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
    "use_by": Reader(lambda words, scene: words if _is_a_day(words, scene) else None, max_words=8),
    "shopping_day": Reader(_past_day, max_words=6),
}
