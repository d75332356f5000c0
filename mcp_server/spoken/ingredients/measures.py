"""The amounts in a line: "1 1/2", "2-3 tbsp", "200g/7oz", "2 (15 oz) cans"."""

# ruff: noqa: SIM905 (a table of words reads best as one string)

import re
from dataclasses import replace
from fractions import Fraction

from mcp_server.spoken.ingredients.line import EXACT, PACKS, Measure
from mcp_server.spoken.numbers import read_number
from mcp_server.spoken.quantities import read_unit
from mcp_server.spoken.words import singular

_OTHER_UNITS = frozenset(
    "ball branch dollop drizzle ear envelope glass glug leaf nest rasher rib scoop shot "
    "square squeeze strip wedge".split()
)
_SPOON_LETTERS = {"T": "tablespoon", "t": "teaspoon", "Tb": "tablespoon", "tb": "tablespoon", "ts": "teaspoon"}

NUMBER = (
    r"(?:\d{1,2} dozen\b"
    r"|\d{1,6}(?: | ?- ?| and | & )[1-7]/[2-8](?!\d)|\d{1,2}/[1-9]\d?(?!\d)|\d{1,6}(?:[.,]\d{1,16})?|\.\d{1,3}"
    r"|(?:(?:one|two|three|four) and a half|(?:half a |a |one |two )?dozen|(?:a |one[- ])?(?:half|quarter|third)"
    r"|(?:two|three)[- ](?:thirds|quarters)|a couple"
    r"|one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve)\b)"
)
AMOUNT = re.compile(rf"({NUMBER})(?:(?: ?- ?|-? to | or )({NUMBER}))?(?: of(?= an? ))?(?: an?(?= ))?", re.I)
SIZES = (
    "small|sm|medium|med|md|large|lg|lge|big|extra[- ]large|jumbo|heaped|heaping|level|rounded|scant|generous"
    "|good|hefty|thin|thick|fat|little|tiny|packed|full|heavy|(?:thumb|fist)[- ]sized?"
)
SIZE = rf"(?:(?:(?:very )?(?:{SIZES})(?:[- ]sized?)?\.?(?:(?: to| or|-to|,)[ -](?=med|large|big|small)|,? (?!or )))*)"
_UNIT = re.compile(rf"[ -]?{SIZE}((?:fl\.? ?|fluid )?[a-z]+)(?:\(e?s\))?(?![\w'’]|-(?!\d))\.?", re.I)
_LENGTH = r"[ -]?(?:inch(?:es)?\b|in\b\.?|cm\b|mm\b|centimet\w+|[\"”″])"
_NO_AMOUNT = re.compile(rf"{_LENGTH}|[\d/%°]| ?(?:%|°|percent|minute|min\b|hour|day|degree)|-[a-z]| spice\b", re.I)
_DIMENSION = re.compile(
    rf"(?: ?\(?{NUMBER}(?:(?:-| to |- to | ?x ?){NUMBER})?{_LENGTH}[^ )]*\)?(?: long| thick)?)+", re.I
)
_JOINT = re.compile(r" ?(?:(plus|\+|and)|[/|(\[;,=]|or\b)? ?(?:about |approx\w*\.? |roughly |from |~)?", re.I)


def leading_measures(text: str, at: int) -> tuple[list[Measure], list[Measure], int]:
    """The measures, the size of each piece, and where the food begins."""
    packs = re.match(r"(\d) ?- ?(?=\d\d[\d.]* ?-?[a-z]+\.? (can|tin|jar|package)s?\b)", text[at:])
    first = Measure(Fraction(packs[1]), span=(at, at + 1)) if packs else measure_at(text, at)
    if first is None:
        return _unnumbered(text, at)
    at = at + packs.end() if packs else first.span[1]
    if first.unit and not re.match(r" ?[^,\s]", text[at:]) and first.unit not in EXACT and first.span[0] == 0:
        end = skip(AMOUNT, text, 0)
        return [replace(first, unit="", span=(0, end))], [], end  # "6 cloves" is the spice
    if first.unit:
        others, at, is_each = more_measures(text, at, first)
        if is_each or (first.unit in PACKS and "total" not in text):
            return [first], others, at
        pack, end = _unit_at(text, at)
        return [first, *others], [], end if pack in PACKS or pack == "piece" else at
    at = skip(re.compile(rf" ?x(?![a-z])| {SIZE}(?=\()", re.I), text, at)
    sizes, at, _ = more_measures(text, at, first)
    unit, end = _unit_at(text, skip(_DIMENSION, text, at))
    if unit and text[end:].strip():
        first, at = replace(first, unit=unit), end
    if sizes and not unit and re.search(r"about|total|approx", text[first.span[1] : at]):
        return [first, *sizes], [], at
    return [first], sizes, skip(_DIMENSION, text, at)


def more_measures(text: str, at: int, before: Measure) -> tuple[list[Measure], int, bool]:
    """The run of weights and volumes that follows, where it ends, and whether it says "each"."""
    found: list[Measure] = []
    start = at
    while (joint := _JOINT.match(text, at)) and (measure := measure_at(text, joint.end())):
        if measure.unit not in EXACT | {"stick"}:
            break
        adds = bool(joint[1]) or (not joint[0].strip() and (before.unit, measure.unit) == ("pound", "ounce"))
        found.append(before := replace(measure, adds=adds))
        at = skip(re.compile(r"(?: each| total| in total)?[)\]]?"), text, measure.span[1])
    if text.count("(", start, at) > text.count(")", start, at) and ")" in text[at:]:
        at = text.index(")", at) + 1
    return found, at, bool(re.search(r"\b(each|per|apiece)\b", text[start:at]))


def measure_at(text: str, at: int) -> Measure | None:
    found = AMOUNT.match(text, at)
    if not found or not (amount := _number(found[1])):
        return None
    most = _number(found[2]) if found[2] else None
    unit, end = _unit_at(text, found.end())
    if not unit:
        end = found.end(2 if found[2] else 1) if found[0][-1] not in "an" else found.end()
        if _NO_AMOUNT.match(text, end) or text[at:].lower().startswith(("00", "half and half", "half & half")):
            return None
    elif (dash := re.match(" ?- ?| to ", text[end:])) and (upper := measure_at(text, end + dash.end())):
        most, end = (upper.amount, upper.span[1]) if upper.unit == unit else (most, end)
    if most and most <= amount:  # "1 - 1/2 cup" and "2 - 400g" are no ranges
        return None
    return Measure(amount, unit, most, span=(at, end))


def skip(pattern: re.Pattern[str], text: str, at: int) -> int:
    return found.end() if (found := pattern.match(text, at)) else at


def _unnumbered(text: str, at: int) -> tuple[list[Measure], list[Measure], int]:
    """ "A cup of rice" and "an onion" are one of each; "a pinch of salt" and "handful of basil" have no amount."""
    article = re.match(r"an? (?!few|little|bit)", text[at:], re.I)
    start = skip(_DIMENSION, text, skip(re.compile(r"(an? )?(few |several )?", re.I), text, at))
    unit, end = _unit_at(text, start)
    is_amount = unit in EXACT | PACKS or (not unit and " of " not in text)
    if article and is_amount:
        return [Measure(Fraction(1), unit, span=(at, end if unit else at + article.end() - 1))], [], end
    vague = re.match(r"(?:\w+ ){1,2}of (?!your)", text[start:]) if article else None
    is_unit = unit and re.match(r" \w", text[end:]) and (unit not in EXACT or text[end:].startswith(" of "))
    return [], [], end if is_unit else start + (vague.end() if vague else 0)


def _number(words: str) -> Fraction | None:
    if re.fullmatch(r"[1-9]\d{0,2}\.\d00", words):  # a thousand in Berlin, and one in Boston
        return None
    words = re.sub(r"(?<=\d) ?- ?", " ", words.lower().replace("a couple", "2"))
    return read_number(re.sub(r",(?!\d{3}$)|(?<=^0),", ".", words))


def _unit_at(text: str, at: int) -> tuple[str, int]:
    if found := _UNIT.match(text, at):
        word = singular(found[1].lower())
        unit = _SPOON_LETTERS.get(found[1]) or read_unit(found[1]) or read_unit(word.removesuffix("ful"))
        if unit := unit or (word if word in _OTHER_UNITS else ""):
            return unit, found.end()
    return "", at
