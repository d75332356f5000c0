"""The slots of questions about measures, sums and cooking."""

import re

from mcp_server.core.readers import Reader, Scene, read_name
from mcp_server.features.food import foods_in, read_diet
from mcp_server.features.reference.conversions import read_any_unit, read_measure
from mcp_server.features.reference.heat import read_heat
from mcp_server.features.reference.safety import cold_store, minimum_for
from mcp_server.features.reference.substitutes import ingredients
from mcp_server.features.reference.sums import read_sum
from mcp_server.features.reference.times import find_dish, method_in
from mcp_server.spoken.words import fold, key

SYSTEMS = {"metric": "metric", "us": "us", "u s": "us", "american": "us", "imperial": "us", "weight": "weight"}

_COOKING = re.compile(r"\b(cook|cooked|cooking|prep|prepare|preparing|preparation)\b")
# These make it a question about a timer, the pantry or a journey, whatever food it names.
_ELSEWHERE = re.compile(
    r"\b(left|remaining|longer|alarm|timers?(?! to | for cook)|lasts?|keep|good for|fresh for|fridge|freezer|expires?"
    r"|run out|runs out|ago|been|since|list|order|deliver\w*|arrives?|drive|walk|grow|digest|store|bought|buy)\b"
)
_NOT_AN_INGREDIENT = re.compile(
    r"\b(for|with|instead|in|to|if|is|are|i|you|use|not|no|as|on|from|can|substitute|be|it|that|or|out)\b|^(of|and) "
    r"|\b(of|and|an?|the)$"
)


def read_system(words: str) -> str | None:
    return SYSTEMS.get(re.sub(r"^the | (units?|measures?|measurements?|system)$", "", fold(words)))


def _unit(words: str, scene: Scene) -> str | None:
    return words if all(map(read_any_unit, words.split(" and "))) or read_system(words) else None


def _scale(words: str, scene: Scene) -> str | None:
    heat = read_heat(words)
    return words if heat and heat.degrees is None else None


def _temperature(words: str, scene: Scene) -> str | None:
    """Not a bare number, which could be anything."""
    heat = read_heat(words)
    return words if heat and heat.degrees is not None and heat.scales else None


def _amount(words: str, scene: Scene) -> str | None:
    """An amount of something that a cook measures."""
    measure = read_measure(words)
    is_time = measure and measure.unit in ("second", "minute", "hour", "day", "week", "month", "year")
    return words if measure and measure.amount and not is_time else None


def _ingredient(words: str, scene: Scene) -> str | None:
    if key(words) not in ingredients() and (_NOT_AN_INGREDIENT.search(fold(words)) or not foods_in(words).foods):
        return None
    return re.sub(r"^(the|some|any|an?|my|regular) ", "", words, flags=re.IGNORECASE)


def _cooking(words: str, scene: Scene) -> str | None:
    """The rest of a question about how long: it names a way of cooking, or a dish that no timer is named for."""
    folded = fold(words)
    if _ELSEWHERE.search(folded):
        return None
    is_food = bool(find_dish(words) or foods_in(words).foods)
    method = method_in(words)
    if _COOKING.search(folded) or (
        method and (is_food or method in ("bake", "roast", "boil", "simmer", "fry", "microwave"))
    ):
        return words
    has_timer = any(f" {key(name)} " in f" {key(words)} " for name in scene.vocabulary.get("timer", ()))
    return words if is_food and not has_timer and not re.search(r"\b(until|till|on the)\b", folded) else None


def _grain(words: str, scene: Scene) -> str | None:
    """A dish for which the table says how much water it takes."""
    found = find_dish(words)
    return words if found and not found[1].strip() and "volume" in found[0].ways[0].note else None


def _probed(words: str, scene: Scene) -> str | None:
    return words if (minimum_for(words) or cold_store(words)) and read_name(key(words), scene) else None


def _stored(words: str, scene: Scene) -> str | None:
    return words if key(words) == "leftover" else _ingredient(words, scene)


def _sum(words: str, scene: Scene) -> str | None:
    """A sum may be of any things, but "add 5 minutes to 10 minute timer" is an order."""
    return words if read_sum(words) and not {"timer", "alarm", "list"} & set(key(words).split()) else None


READERS = {
    "measure": Reader(lambda words, scene: words if read_measure(words) else None, max_words=12),
    "measured_amount": Reader(_amount, max_words=12),
    "measure_unit": Reader(_unit, max_words=5),
    "heat": Reader(lambda words, scene: words if read_heat(words) else None, max_words=8),
    "heat_with_scale": Reader(_temperature, max_words=8),
    "heat_scale": Reader(_scale, max_words=5),
    # Words that must be there, or may be, but that change no answer: "at 150", "the usual cooking time".
    "probe_reading": Reader(lambda words, scene: {} if read_heat(words) else None, max_words=8),
    "qualifier": Reader(lambda words, scene: {}, strict=False, max_words=2),
    "sum": Reader(_sum, max_words=24),
    "swappable": Reader(_ingredient, strict=False, max_words=6),
    "stored_food": Reader(_stored, strict=False, max_words=5),
    "swap_diet": Reader(lambda words, scene: words if read_diet(words) else None, max_words=3),
    "being_cooked": Reader(_cooking, strict=False, max_words=20),
    "grain": Reader(_grain, max_words=4),
    "probed_food": Reader(_probed, strict=False, max_words=6),
}
