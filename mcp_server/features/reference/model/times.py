"""Usual cooking times, by method."""

import re
from dataclasses import dataclass
from functools import cache

from mcp_server.core.region import Units
from mcp_server.core.replies import sentences
from mcp_server.features.food import convert, find_food
from mcp_server.features.reference.model.conversions import read_measure, write_amount
from mcp_server.features.reference.model.heat import write_inside, write_oven
from mcp_server.features.reference.model.safety import minimum_for
from mcp_server.features.reference.model.tables import rows_of
from mcp_server.spoken.durations import write_duration
from mcp_server.spoken.words import capitalised, fold, key

LIGHTEST_BIRD_POUNDS = 2

# In the order in which they are looked for, since "air fry" holds "fry" and a "roast" may go in the slow cooker.
_METHODS = {
    "air fry": r"air ?fr(y|ie)\w*",
    "deep-fry": r"deep (fat )?fr(y|ie)\w*",
    "stir-fry": r"stir ?fr(y|ie)\w*|wok",
    "slow cook": r"slow cook\w*|crock ?pot",
    "pressure cook": r"pressure cook\w*|insta(nt)? ?pot",
    "microwave": r"microwav\w+",
    "caramelize": r"cara?meli[sz]\w+",
    "scramble": r"scrambl\w+",
    "poach": r"poach\w*",
    "steam": r"steam\w*",
    "broil": r"broil\w*",
    "grill": r"grill\w*|barbecue\w*|bbq",
    "smoke": r"smoke|smoker",
    "braise": r"brais\w+",
    "simmer": r"simmer\w*",
    "boil": r"boil\w*",
    "fry": r"fry|fried|frying|saute\w*|sear|pan|skillet",
    "bake": r"bak(e|ed|ing)|oven",
    "roast": r"roast\w*",
    "toast": r"toast",
    "steep": r"steep|brew",
    "soak": r"soak\w*",
    "thaw": r"thaw|defrost",
    "reheat": r"reheat|warm up|heat up",
    "marinate": r"marina[td]e",
    "rest": r"rest|cool|chill",
    "proof": r"proof|prove|rise",
}
_ALIKE = ({"bake", "roast", "braise", "toast"}, {"boil", "simmer"}, {"grill", "broil"}, {"fry", "stir-fry", "deep-fry"})
_NOT_COOKING = ("thaw", "reheat", "marinate", "rest", "proof")
_AFTER_A_NAME = re.compile(
    r"for|in|on|at|to|take|takes|need|needs|be|is|are|should|must|go|going|have|has|get|until|till|so|if|when|and|from"
    r"|with|under|cook|cooked|cooking|stay|usually|normally|how|out|per|that|of|but|supposed|fillets?|pieces?|florets?|dish|\d.*"
)
_WAY = re.compile(
    r"(?P<method>[a-z -]+?)(?: (?P<oven>\d+))?: "
    r"(?:(?P<extra>\d+)\+(?P<rate>\d+)/lb|(?P<least>[\d.]+)(?:-(?P<most>[\d.]+))?(?P<hours>h\b)?)(?P<note>.*)"
)


@dataclass(frozen=True)
class Way:
    method: str
    oven: int | None
    """In °F."""
    time: str
    """Empty if it goes by weight."""
    minutes_a_pound: int
    extra_minutes: int
    note: str


@dataclass(frozen=True)
class Dish:
    name: str
    ways: tuple[Way, ...]
    any_kind: bool
    """Another food may stand before its name: "oatmeal cookies" are cookies, but a "chicken pie" is not just a pie."""
    is_probed: bool
    """A thermometer says when it is done."""


@cache
def dishes() -> dict[str, Dish]:
    """By the key of each of their names."""
    found: dict[str, Dish] = {}
    for section, (names, ways) in rows_of("cooking_times"):
        every = names.replace("*", "").split(", ")
        dish = Dish(every[0], tuple(map(_way, ways.split("; "))), "*" in names, section == "meat")
        for name in every:
            if found.setdefault(key(name), dish) is not dish:
                raise ValueError(f"The cooking times name {name!r} twice.")
    return found


def find_dish(text: str) -> tuple[Dish, str] | None:
    """The dish that the words are about, and the words that are not its name."""
    words = key(text).split()
    spans = [(start, start + size) for size in (4, 3, 2, 1) for start in range(len(words) - size + 1)]
    for start, stop in spans:
        if dish := dishes().get(" ".join(words[start:stop])):
            before, after = "".join(words[:start][-1:]), " ".join(words[stop:])
            runs_on = after and not (_AFTER_A_NAME.fullmatch(words[stop]) or method_in(words[stop]))
            if not runs_on and (dish.any_kind or method_in(before) or not find_food(before)):
                return dish, " ".join([*words[:start], after])
    return None


def method_in(text: str) -> str | None:
    folded = fold(text)
    return next((method for method, pattern in _METHODS.items() if re.search(rf"\b({pattern})\b", folded)), None)


def cooking_time(text: str, units: Units, *, in_oven: bool = False) -> str:
    found = find_dish(text)
    if found is None:
        return "I don't know how long that takes."
    dish, rest = found
    pounds, said_weight = _weight(text)
    if pounds >= LIGHTEST_BIRD_POUNDS and dish is dishes()["chicken"]:
        dish = dishes()["whole chicken"]
    method = method_in(rest)
    if method in _NOT_COOKING:
        return f"I don't know how long to {method} {dish.name}."
    ways = _by_method(dish, method or ("bake" if in_oven else method_in(text)))
    unknown = f"I don't know how long to {method} {dish.name}." if method and not ways else ""
    said = [
        _write_way(way, pounds, said_weight, units)
        for way in ways or dish.ways[: 1 if unknown or dish.is_probed else 2]
    ]
    is_frozen = dish.is_probed and "frozen" in rest.split() and "frozen" not in dish.name
    minimum = minimum_for(f"{dish.name} {rest}") if dish.is_probed else None
    return sentences(
        unknown,
        f"{capitalised(dish.name)}: {'; or '.join(said)}.",
        "From frozen, allow half as long again." if is_frozen else "",
        f"Check for {write_inside(minimum.fahrenheit, units)} inside." if minimum else "",
    )


def _by_method(dish: Dish, method: str | None) -> list[Way]:
    alike = next((group for group in _ALIKE if method in group), set[str]())
    return [way for way in dish.ways if way.method == method] or [way for way in dish.ways if way.method in alike][:1]


def _weight(text: str) -> tuple[float, str]:
    """In pounds, and in the unit in which it was said. Zero if none was."""
    words = text.replace("-", " ").split()
    spans = (" ".join(words[start:stop]) for start in range(len(words)) for stop in range(start + 6, start, -1))
    measures = (each for each in map(read_measure, spans) if each)
    for each in measures:
        if each.amount and (pounds := convert(each.amount, each.unit, "pound")):
            return pounds, write_amount(each.amount, each.unit)
    return 0, ""


def _write_way(way: Way, pounds: float, weight: str, units: Units) -> str:
    oven = f" at {write_oven(way.oven, units)}" if way.oven else ""
    if way.time:
        time = way.time
    elif pounds:
        minutes = 5 * max(1, round((way.extra_minutes + way.minutes_a_pound * pounds) / 5))
        time = f"about {write_duration(60 * minutes)} for {weight}"
    else:
        rate = way.minutes_a_pound if units == "us" else 5 * round(way.minutes_a_pound * 2.2 / 5)
        time = f"{rate} minutes a {'pound' if units == 'us' else 'kilogram'}"
        time += f", plus {way.extra_minutes} minutes" if way.extra_minutes else ""
    return f"{way.method}{oven} for {time}{way.note}"


def _way(text: str) -> Way:
    way = _WAY.fullmatch(text)
    if way is None:
        raise ValueError(f"The cooking times cannot hold {text!r}.")
    figures = " to ".join(filter(None, (way["least"], way["most"])))
    time = figures and f"{figures} {'hour' if way['hours'] else 'minute'}{'s' * (figures != '1')}"
    oven = int(way["oven"]) if way["oven"] else None
    return Way(way["method"], oven, time, int(way["rate"] or 0), int(way["extra"] or 0), way["note"])
