"""A recipe's ingredient line: "1 x 400g/14oz can tomatoes, drained". Read, scaled in place, and written for speech."""

# ruff: noqa: SIM905 (a table of words reads best as one string)

import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from fractions import Fraction
from functools import lru_cache

from mcp_server.spoken.numbers import read_number, write_number
from mcp_server.spoken.quantities import read_unit
from mcp_server.spoken.words import plural, singular

METRIC = frozenset("milligram gram kilogram milliliter centiliter deciliter liter".split())
EXACT = METRIC | {"ounce", "pound", "fluid ounce", "teaspoon", "dessertspoon", "tablespoon", "cup", "pint", "quart"}
PACKS = frozenset("bag block bottle box can carton container envelope jar pack package packet pot pouch".split()) | {
    *"sachet tin tub tube".split()
}
_OTHER_UNITS = frozenset(
    "branch dollop drizzle ear envelope glass glug leaf rasher rib scoop square strip wedge".split()
)
_UNITS_AFTER = frozenset("branch clove stalk stick sprig leaf loaf rasher sheet slice bulb head rib".split())
_SPOON_LETTERS = {"T": "tablespoon", "t": "teaspoon", "Tb": "tablespoon", "tb": "tablespoon", "ts": "teaspoon"}
_IN_TEASPOONS = {"teaspoon": 1, "tablespoon": 3, "cup": 48}
_IN_OUNCES = {"ounce": 1, "pound": 16}

_NUMBER = (
    r"(?:\d{1,3}(?: | ?- ?| and | & )[1-7]/[2-8](?!\d)|\d{1,2}/[1-9]\d?(?!\d)|\d{1,6}(?:[.,]\d{1,16})?|\.\d{1,3}"
    r"|(?:(?:one|two|three|four) and a half|(?:half a |a |one |two )?dozen|(?:a |one[- ])?(?:half|quarter|third)"
    r"|(?:two|three)[- ](?:thirds|quarters)|a couple"
    r"|one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve)\b)"
)
_AMOUNT = re.compile(rf"({_NUMBER})(?:(?: ?- ?|-? to | or )({_NUMBER}))?(?: of(?= an? ))?(?: an?(?= ))?", re.I)
_SIZES = (
    "small|sm|medium|med|md|large|lg|lge|big|extra[- ]large|jumbo|heaped|heaping|level|rounded|scant|generous|good|hefty"
    "|thin|thick|fat|little|tiny|packed|full|heavy|(?:thumb|fist)[- ]sized?"
)
_SIZE = rf"(?:(?:(?:very )?(?:{_SIZES})(?:[- ]sized?)?\.?(?:(?: to| or|-to|,)[ -](?=med|large|big|small)|,? (?!or )))*)"
_UNIT = re.compile(rf"[ -]?{_SIZE}((?:fl\.? ?|fluid )?[a-z]+)(?:\(e?s\))?(?![\w'’]|-(?!\d))\.?", re.I)
_LENGTH = r"[ -]?(?:inch(?:es)?\b|in\b\.?|cm\b|mm\b|centimet\w+|[\"”″])"
_NO_AMOUNT = re.compile(rf"{_LENGTH}|[\d/%°]| ?(?:%|°|percent|minute|min\b|hour|day|degree)|-[a-z]| spice\b", re.I)
_DIMENSION = re.compile(
    rf"(?: ?\(?{_NUMBER}(?:(?:-| to |- to | ?x ?){_NUMBER})?{_LENGTH}[^ )]*\)?(?: long| thick)?)+", re.I
)
_LEAD = re.compile(r"(?:(?:about|approx\w*\.?|around|roughly|up to|at least|optional:|plus|~|ca\.) ?)*", re.I)
_SOFTENED = re.compile(rf"(?:an? )?{_SIZE}(?=\d)", re.I)
_PART = re.compile(rf"(?:[a-z]+,? ){{0,5}}?(?:juice|zest|rind|peel|leaves|seeds|pulp|yolks?|whites?|kernels)"
                   rf"(?: and [a-z ]+?)? (?:of|from) (?={_NUMBER})", re.I)  # fmt: skip
_JOINT = re.compile(r" ?(?:(plus|\+|and)|[/|(\[;,=]|or\b)? ?(?:about |approx\w*\.? |roughly |from |~)?", re.I)
_AMOUNT_LAST = re.compile(r"([^\d(]+?)(?: ?[:,] ?| - | x ?| \(| )(?=\d)")
_ASIDE = re.compile(
    r" ?[,;(\[]| - |\. | (?:plus|for|to|such as|like|as|if|from|in|at|with|about|preferably|of your|cut|optional)\b(?!-)"
    r"| (?:or|and) (?=\d|more\b|to taste|as needed)| \+ | (?=\d+ ?(?:g|ml|oz)\b)",
    re.I,
)
_PREPARED = (
    r"(?:very(?= \w+ly)|finely|roughly|coarsely|thinly|thickly|freshly|lightly|firmly|loosely|well"
    r"|chopped|diced|sliced|minced"
    r"|grated|shredded|crushed|melted|softened|beaten|peeled|sifted|packed|cubed|mashed|crumbled|torn|snipped|drained"
    r"|rinsed|halved|quartered|trimmed|squeezed|shelled"
    r"|boiled(?= and)|toasted(?= and)|lukewarm|cold|boiling|chilled|room[- ]temperature|some|few|of)"
)
# Here the preparation is done before it is sold, so it belongs to the name.
_SOLD_SO = r"(?:chopped|crushed|diced) tomatoes|minced (?:beef|lamb|pork|turkey|chicken|meat)|crushed red pepper"
_NO_SIZE = "heavy|full|good q|fat fr|little gem|thick cut|cold cuts"
_BEFORE_FOOD = re.compile(
    rf"(?:(?!{_SOLD_SO}|{_NO_SIZE})(?:{_PREPARED}(?:,| and| or)? |an? (?!\d)|(?=\w){_SIZE}(?<=[ -])))*",
    re.I,
)
_AFTER_FOOD = re.compile(rf"(?: (?:and )?{_PREPARED})+$", re.I)
_ADJECTIVE = re.compile(r"\w+less|\w{2,}[^e]ed|bone-in|skin-on|fresh|ripe|firm|raw|whole|lean|dry|and", re.I)
_PREPARATION = re.compile(r", (\w+ed|\w+ly|fresh|frozen|cut|torn)\b[, ](?!\w+, )", re.I)
_BULLET = re.compile(r"^(?:[-–—*•·▢□☐◦▪‣]+ ?|\[ ?\] )+")
_PRICE = re.compile(r" ?\([$£€][\d.,]+\**\)|,? [$£€][\d.,]+(?=\))|\*+")


@dataclass(frozen=True)
class Measure:
    amount: Fraction
    unit: str = ""
    """Singular and American, as `read_unit` gives it; empty when things are counted."""
    most: Fraction | None = None
    """The upper end of a range."""
    adds: bool = False
    """It adds to the measure before it, as in "1 lb 4 oz". Otherwise it says the same amount another way."""
    span: tuple[int, int] = field(default=(0, 0), compare=False)

    def times(self, factor: Fraction) -> "Measure":
        return replace(self, amount=self.amount * factor, most=self.most and self.most * factor)


@dataclass(frozen=True)
class Ingredient:
    text: str
    """The line as it was written."""
    food: str
    measures: tuple[Measure, ...] = ()
    """None at all if the line has no amount, or one that was not understood."""
    each: tuple[Measure, ...] = ()
    """The size of each can or piece, which scaling leaves alone."""
    part: str = ""
    """ "Juice of", in "juice of 2 lemons"."""
    aside: str = ""
    """All that follows the food."""

    @property
    def optional(self) -> bool:
        return bool(re.search(r"\boptional|\bif (you (like|have|want|wish)|desired|using|liked)", self.text, re.I))

    @property
    def totals(self) -> tuple[Measure, ...]:
        """Each way of saying the whole amount: "1 lb 4 oz" as 1 1/4 pounds, "2 x 400g cans" as 800 grams too."""
        found: list[Measure] = []
        for measure in self.measures:
            if not measure.adds:
                found.append(measure)
            elif whole := _sum(found[-1], measure):
                found[-1] = whole
        return (*found, *(size.times(found[0].most or found[0].amount) for size in self.each))


@lru_cache(maxsize=8192)
def read_ingredient(line: str) -> Ingredient:
    """Never fails: a line that is not understood comes back as written, with no measures."""
    text = _evened(line)
    at = _skip(_SOFTENED, text, _skip(_LEAD, text, 0))
    part = text[at : _skip(_PART, text, at)]
    measures, each, at = _leading_measures(text, at + len(part))
    food, aside_at = _food(text, at)
    if not measures and (last := _AMOUNT_LAST.match(text)):
        measures, each, end = _leading_measures(text, last.end())
        if measures and re.match(r"\)?(,|\.?$| \()", text[end:]) and not re.search(r"\b(to|for|into|at)\b", last[1]):
            return Ingredient(line, _food(last[1], 0)[0], tuple(measures), tuple(each), aside=text[end:].lstrip(")"))
        measures, each = [], []
    if not re.search(r"[^\W\d]", food):
        return Ingredient(line, text)
    head, _, tail = food.rpartition(" ")
    is_own_name = re.search(r"\b(bay|curry|lime|vine|grape|cinnamon|whole|ground|short|spare|back|fish)$", head, re.I)
    if (
        measures
        and not measures[0].unit
        and head
        and not is_own_name
        and " or" not in head
        and singular(tail.lower()) in _UNITS_AFTER
    ):
        measures[0], food = replace(measures[0], unit=singular(tail.lower())), head
    if measures:
        others, _, is_each = _more_measures(text, aside_at, measures[-1])
        is_size = is_each or (measures[0].unit in PACKS and "total" not in text)
        (each if is_size else measures).extend(other for other in others if not others[0].adds)
    return Ingredient(line, food, tuple(measures), tuple(each), part.strip(), text[aside_at:])


def scaled(ingredient: Ingredient, factor: Fraction) -> Ingredient:
    """The line with every amount multiplied, and all else as it was."""
    if factor == 1 or not ingredient.measures:
        return ingredient
    text, food = _evened(ingredient.text), ingredient.food
    first = ingredient.measures[0]
    is_counted = not first.unit and " or " not in food and " and " not in food
    if is_counted and ((first.most or first.amount) > 1) != (is_many := (first.most or first.amount) * factor > 1):
        food = plural(food) if is_many else singular(food)
    measures = [measure.times(factor) for measure in _pounds_joined(ingredient.measures)]
    others = [measure.times(factor) for measure in _in_the_aside(ingredient, text)]
    for measure in sorted([*measures, *others], key=lambda measure: measure.span, reverse=True):
        start, end = measure.span
        text = text[:start] + _rewritten(measure, text[start:end]) + text[end:]
    aside = read_ingredient(text).aside if others else ingredient.aside
    return replace(
        ingredient, text=text.replace(ingredient.food, food, 1), food=food, measures=(*measures,), aside=aside
    )


def write_measure(measure: Measure) -> str:
    """ "1/2 to 1 teaspoon", "400 grams", "3"."""
    unit = plural(measure.unit) if (measure.most or measure.amount) > 1 else measure.unit
    return f"{_figures(measure, ' to ')} {unit}".strip()


def write_ingredient(ingredient: Ingredient, *, metric: bool | None = None) -> str:
    """For speech, without the aside. Of a dual measure both halves are said, unless `metric` chooses one."""
    if not ingredient.measures:
        return _evened(ingredient.text)
    ways: list[tuple[str, str]] = []
    for measure in ingredient.measures:
        if measure.adds:
            ways[-1] = (ways[-1][0], f"{ways[-1][1]} plus {write_measure(measure)}")
        else:
            ways.append((measure.unit, write_measure(measure)))
    if metric is not None:
        suited = [way for way in ways if ways[0][0] in EXACT and way[0] in EXACT and (way[0] in METRIC) == metric]
        ways = (suited or ways)[:1]
    (unit, amount), others = ways[0], " or ".join(words for _, words in ways[1:])
    sizes = [size for size in ingredient.each if (size.unit in METRIC) == metric] or ingredient.each
    if sizes:
        others = write_measure(sizes[0]) + (" each" if ingredient.measures[0].amount > 1 else "")
    others = f" ({others})" if others else ""
    whole = f"{amount}{others} of {ingredient.food}" if unit else f"{amount} {ingredient.food}{others}"
    return f"{ingredient.part} {whole}".strip()


def _evened(line: str) -> str:
    """One spelling for fractions, dashes and spaces, without bullets, prices and footnote marks."""
    text = re.sub(r"[¼-¾⅐-⅞]|[⁰¹²³⁴-⁹]+⁄", lambda found: f" {found[0]}", line[:500])
    text = re.sub(r" ?[⁄∕] ?|(?<=\b\d) / (?=\d\b)", "/", unicodedata.normalize("NFKC", text))
    text = _BULLET.sub("", " ".join(re.sub(r"[\u200b\ufeff]", "", text).split()))
    return re.sub(r"(?<=[(/]) (?=\d)", "", re.sub("[‐‑‒–—−]", "-", _PRICE.sub("", text))).replace("×", "x").strip()


def _skip(pattern: re.Pattern[str], text: str, at: int) -> int:
    return found.end() if (found := pattern.match(text, at)) else at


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


def _measure_at(text: str, at: int) -> Measure | None:
    found = _AMOUNT.match(text, at)
    if not found or not (amount := _number(found[1])):
        return None
    most = _number(found[2]) if found[2] else None
    unit, end = _unit_at(text, found.end())
    if not unit:
        end = found.end(2 if found[2] else 1) if found[0][-1] not in "an" else found.end()
        if _NO_AMOUNT.match(text, end) or text[at:].lower().startswith(("00", "half and half", "half & half")):
            return None
    elif (dash := re.match(" ?- ?| to ", text[end:])) and (upper := _measure_at(text, end + dash.end())):
        most, end = (upper.amount, upper.span[1]) if upper.unit == unit else (most, end)
    if most and most <= amount:  # "1 - 1/2 cup" and "2 - 400g" are no ranges
        return None
    return Measure(amount, unit, most, span=(at, end))


def _leading_measures(text: str, at: int) -> tuple[list[Measure], list[Measure], int]:
    """The measures, the size of each piece, and where the food begins."""
    packs = re.match(r"(\d) ?- ?(?=\d\d[\d.]* ?-?[a-z]+\.? (can|tin|jar|package)s?\b)", text[at:])
    first = Measure(Fraction(packs[1]), span=(at, at + 1)) if packs else _measure_at(text, at)
    if first is None:
        return _unnumbered(text, at)
    at = at + packs.end() if packs else first.span[1]
    if first.unit and not re.match(r" ?[^,\s]", text[at:]) and first.unit not in EXACT and first.span[0] == 0:
        return [replace(first, unit="", span=(0, text.index(" ")))], [], text.index(" ")  # "6 cloves" is the spice
    if first.unit:
        others, at, is_each = _more_measures(text, at, first)
        if is_each or (first.unit in PACKS and "total" not in text):
            return [first], others, at
        pack, end = _unit_at(text, at)
        return [first, *others], [], end if pack in PACKS or pack == "piece" else at
    at = _skip(re.compile(rf" ?x(?![a-z])| {_SIZE}(?=\()", re.I), text, at)
    sizes, at, _ = _more_measures(text, at, first)
    unit, end = _unit_at(text, _skip(_DIMENSION, text, at))
    if unit and text[end:].strip():
        first, at = replace(first, unit=unit), end
    if sizes and not unit and re.search(r"about|total|approx", text[first.span[1] : at]):
        return [first, *sizes], [], at
    return [first], sizes, _skip(_DIMENSION, text, at)


def _unnumbered(text: str, at: int) -> tuple[list[Measure], list[Measure], int]:
    """ "A cup of rice" and "an onion" are one of each; "a pinch of salt" and "handful of basil" have no amount."""
    article = re.match(r"an? (?!few|little|bit)", text[at:], re.I)
    start = _skip(_DIMENSION, text, _skip(re.compile(r"(an? )?(few |several )?", re.I), text, at))
    unit, end = _unit_at(text, start)
    is_amount = unit in EXACT | PACKS or (not unit and " of " not in text)
    if article and is_amount:
        return [Measure(Fraction(1), unit, span=(at, end if unit else at + article.end() - 1))], [], end
    vague = re.match(r"(?:\w+ ){1,2}of (?!your)", text[start:]) if article else None
    is_unit = unit and re.match(r" \w", text[end:]) and (unit not in EXACT or text[end:].startswith(" of "))
    return [], [], end if is_unit else start + (vague.end() if vague else 0)


def _more_measures(text: str, at: int, before: Measure) -> tuple[list[Measure], int, bool]:
    """The run of weights and volumes that follows, where it ends, and whether it says "each"."""
    found: list[Measure] = []
    start = at
    while (joint := _JOINT.match(text, at)) and (measure := _measure_at(text, joint.end())):
        if measure.unit not in EXACT | {"stick"}:
            break
        adds = bool(joint[1]) or (not joint[0].strip() and (before.unit, measure.unit) == ("pound", "ounce"))
        found.append(before := replace(measure, adds=adds))
        at = _skip(re.compile(r"(?: each| total| in total)?[)\]]?"), text, measure.span[1])
    if text.count("(", start, at) > text.count(")", start, at) and ")" in text[at:]:
        at = text.index(")", at) + 1
    return found, at, bool(re.search(r"\b(each|per|apiece)\b", text[start:at]))


def _food(text: str, at: int) -> tuple[str, int]:
    """The food's name, and where the aside after it begins."""
    at = _skip(_BEFORE_FOOD, text, _skip(re.compile(r"[ ,:.-]*(?:\([^)]*\) ?)?"), text, at))
    cuts = (cut.start() for cut in _ASIDE.finditer(text, at + 1))
    end = next((cut for cut in cuts if not _name_goes_on(text[at:cut], text[cut:])), len(text))
    food = _AFTER_FOOD.sub("", text[at:end])
    return food.strip(" .:"), at + len(food)


def _name_goes_on(name: str, rest: str) -> bool:
    """As in "boneless, skinless thighs", "caster (superfine) sugar" and "basil, mint, or dill"."""
    if rest.startswith(","):
        is_list = re.match(r"(, \w+( \w+)?)*, (and/)?or (?!to |as |more|\d)\w+", rest) and not _PREPARATION.match(rest)
        return bool(is_list) or all(map(_ADJECTIVE.fullmatch, name.replace(",", " ").split()))
    return bool(re.match(r" \([a-z -]+\) (?!or |and )[a-z]", rest)) and not _ASIDE.match(rest, rest.index(")") + 1)


def _sum(larger: Measure, smaller: Measure) -> Measure | None:
    for sizes in (_IN_OUNCES, _IN_TEASPOONS, {larger.unit: 1}):
        if larger.unit in sizes and smaller.unit in sizes:
            amount = larger.amount + smaller.amount * sizes[smaller.unit] / sizes[larger.unit]
            return Measure(amount, larger.unit, span=(larger.span[0], smaller.span[1]))
    return None


def _pounds_joined(measures: tuple[Measure, ...]) -> list[Measure]:
    """Twice "1 lb 12 oz" is 3 1/2 pounds, not "2 lb 24 oz"."""
    joined: list[Measure] = []
    for measure in measures:
        if measure.adds and measure.unit == "ounce" and (whole := _sum(joined[-1], measure)):
            joined[-1] = whole
        else:
            joined.append(measure)
    return joined


def _in_the_aside(ingredient: Ingredient, text: str) -> Iterator[Measure]:
    """Further amounts, which must keep in step: "plus 1 yolk", "or 1 tsp dried"."""
    taken = [measure.span for measure in (*ingredient.measures, *ingredient.each)]
    lead = re.compile(r"(?:\b(?:plus|or|and|about|from|with|in|up to) |\+ ?|[(/])(?=\d)", re.I)
    for found in lead.finditer(text, len(text) - len(ingredient.aside)):
        measure = _measure_at(text, found.end())
        is_free = not any(start <= found.end() < end for start, end in taken)
        if measure and is_free and not re.match(r"[^,)]*\b(each|per)\b", text[found.end() :]):
            taken.append(measure.span)
            yield measure


def _figures(measure: Measure, between: str) -> str:
    def figure(amount: Fraction) -> str:
        if measure.unit not in METRIC:
            return write_number(amount)
        return str(round(amount)) if amount >= 20 else f"{float(amount):.3g}"

    return between.join(figure(amount) for amount in (measure.amount, measure.most) if amount)


def _rewritten(measure: Measure, written: str) -> str:
    """The new figures, with the unit spelt as the line had it."""
    amount = _AMOUNT.match(written)
    unit = written[amount.end() :] if amount else written.partition(" ")[2]
    unit = re.sub(r" ?(?:-|to |plus |and )? ?\d.*", "", unit).lstrip("-")
    if unit.strip().lower().removesuffix("s").endswith((measure.unit, "litre")):
        unit = plural(unit) if (measure.most or measure.amount) > 1 else singular(unit)
    figures = _figures(measure, " to " if "/" in _figures(measure, "") else "-")
    return f"{figures} {unit.strip()}" if unit and ("/" in figures or len(unit) > 2) else figures + unit
