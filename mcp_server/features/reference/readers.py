"""Slot readers for measures, sums and the foods that are asked about."""

import re

from mcp_server.core.readers import Reader, Scene, read_name
from mcp_server.features.reference.model.conversions import read_measure
from mcp_server.features.reference.model.heat import read_heat
from mcp_server.features.reference.model.sums import read_sum
from mcp_server.features.reference.model.times import find_dish, method_in
from mcp_server.spoken.words import fold

SYSTEMS = {"metric": "metric", "us": "us", "u s": "us", "american": "us", "imperial": "us", "weight": "weight"}


def read_system(words: str) -> str | None:
    return SYSTEMS.get(re.sub(r"^the | (units?|measures?|measurements?|system)$", "", fold(words)))


def _food(words: str, scene: Scene) -> str | None:
    return read_name(re.sub(r"^(the|some|any|an?|my|regular) ", "", words, flags=re.IGNORECASE), scene)


def _being_heated(words: str, scene: Scene) -> str | None:
    """What is reheated must get hotter than what is cooked for the first time."""
    food, rest = _food(words, scene), scene.said.get("request", "").replace(words, "")
    return f"reheated {food}" if food and re.search(r"(?i)\b(reheat|left ?over|warm(ed|ing)? up)", rest) else food


def _being_cooked(words: str, scene: Scene) -> str:
    """The food, with the way of cooking it and the weight that the rest of the question gives."""
    rest = scene.said.get("request", "").replace(words, "")
    firmness = re.search(r"\b(soft|hard)[- ]boil", rest)
    method = f"{firmness[1]} boil" if firmness else method_in(rest)
    weight = f"for {amount}" if (amount := scene.said.get("amount")) else ""
    return " ".join(filter(None, (method, "frozen" * ("frozen" in rest), words, weight)))


def _timed_food(words: str, scene: Scene) -> str | None:
    """The table of cooking times has this very thing."""
    found = find_dish(words)
    return words if found and not found[1].strip() else None


READERS = {
    "measure": Reader(lambda words, scene: words if read_measure(words) or read_heat(words) else None, max_words=12),
    "sum": Reader(lambda words, scene: words if read_sum(words) else None, max_words=24),
    "swappable": Reader(_food, strict=False, max_words=6),
    "being_heated": Reader(_being_heated, strict=False, max_words=6),
    "being_cooked": Reader(_being_cooked, strict=False, max_words=8),
    "timed_food": Reader(_timed_food, max_words=8),
}
