"""Parsing an ingredient line into its food, its measures and its aside."""

# ruff: noqa: SIM905 (a table of words reads best as one string)

import re
import unicodedata
from dataclasses import replace
from functools import lru_cache

from mcp_server.spoken.ingredients.line import PACKS, Ingredient
from mcp_server.spoken.ingredients.measures import (
    NUMBER,
    SIZE,
    SIZES,
    leading_measures,
    more_measures,
    skip,
)
from mcp_server.spoken.words import singular

_UNITS_AFTER = frozenset("branch clove stalk stick sprig leaf loaf rasher sheet slice bulb head rib".split())
_LEAD = re.compile(r"(?:(?:about|approx\w*\.?|around|roughly|up to|at least|optional:|plus|~|ca\.) ?)*", re.I)
_SOFTENED = re.compile(rf"(?:an? )?{SIZE}(?=\d)", re.I)
_PART = re.compile(rf"(?:[a-z]+,? ){{0,5}}?(?:juice|zest|rind|peel|leaves|seeds|pulp|yolks?|whites?|kernels)"
                   rf"(?: and [a-z ]+?)? (?:of|from) (?={NUMBER})", re.I)  # fmt: skip
_AMOUNT_LAST = re.compile(r"([^\d(]+?)(?: ?[:,] ?| - | x ?| \(| )(?=\d)")
_ASIDE = re.compile(
    r" ?[,;(\[]| - |\. | (?:plus|for|to|such as|like|as|if|from|in|at|with|about|preferably|of your)\b(?!-)"
    r"| (?:cut|optional)\b(?!-)| (?:or|and) (?=\d|more\b|to taste|as needed)| \+ | (?=\d+ ?(?:g|ml|oz)\b)",
    re.I,
)
_PREPARED = (
    r"(?:very(?= \w+ly)|finely|roughly|coarsely|thinly|thickly|freshly|lightly|firmly|loosely|well"
    r"|chopped|diced|sliced|minced|grated|shredded|crushed|melted|softened|beaten|peeled|sifted|packed|cubed"
    r"|mashed|crumbled|torn|snipped|drained|rinsed|halved|quartered|trimmed|squeezed|shelled"
    r"|pitted|stoned|julienned|shaved"
    r"|thawed|defrosted|seeded(?= and)|deseeded|cored|hulled|scalded|warmed|(?<=freshly )(?:ground|cracked)"
    r"|boiled(?= and)|toasted(?= and| chopped)|cooked(?= and)|hot(?= (?:\w+ )?(?:water|stock|broth|milk|coffee)\b)"
    r"|lukewarm|cold|boiling|chilled|room[- ]temperature|some|few|of)"
)
# Here the preparation is done before it is sold, so it belongs to the name.
_SOLD_SO = r"(?:chopped|crushed|diced) tomatoes|minced (?:beef|lamb|pork|turkey|chicken|meat)|crushed red pepper"
_NO_SIZE = "heavy|full|good q|fat fr|little gem|thick cut|cold cuts"
_BEFORE_FOOD = re.compile(
    rf"(?:(?!{_SOLD_SO}|{_NO_SIZE})(?:{_PREPARED}(?:,| and| or)? |an? (?!\d)|(?=\w){SIZE}(?<=[ -])))*",
    re.I,
)
_DONE_TO_IT = rf"(?:{_PREPARED}|juiced|zested|divided|washed|scrubbed|seeded|deveined|pressed|cooked|toasted|separated)"
# With no comma before it: "carrots peeled and cut into rounds", "kale stems removed".
_AFTER_FOOD = re.compile(
    rf"(?<!\bor)(?<!\band)(?<!,)(?: {_DONE_TO_IT})+(?: (?:and|or|then)(?: (?:\w+ly )?(?:\w+ed|cut|torn)\b.*)?)?$"
    r"| (?:\w+s|skin|fat|rind) (?:removed|discarded)\b.*|(?: boneless| skinless)+$| any (?:kind|type|colou?r|brand)$",
    re.I,
)
_ADJECTIVE = re.compile(r"\w+less|\w{2,}[^e]ed|bone-in|skin-on|fresh|ripe|firm|raw|whole|lean|dry|and", re.I)
_PREPARATION = re.compile(r", (\w+ed|\w+ly|fresh|frozen|cut|torn)\b[, ](?!\w+, )", re.I)
_OTHER_SIZE = re.compile(rf" (?:{SIZES}) or \d+(?= )", re.I)  # "1 large or 2 small onions"
_CUT_OR_EACH = re.compile(
    r" (each|[\d/ ]+[- ](inch|cm)(-thick)? (cubes|pieces|slices|chunks|diced?)|or (more|less|so))(?= [a-z])", re.I
)
_BULLET = re.compile(r"^(?:[-–—*•·▢□☐◦▪‣]+ ?|\[ ?\] )+")
_PRICE = re.compile(r" ?\([$£€][\d.,]+\**\)|,? [$£€][\d.,]+(?=\))|\*+")


@lru_cache(maxsize=8192)
def read_ingredient(line: str) -> Ingredient:
    """Never fails: a line that is not understood comes back as written, with no measures."""
    text = evened(line)
    at = skip(_SOFTENED, text, skip(_LEAD, text, 0))
    part = text[at : skip(_PART, text, at)]
    measures, each, at = leading_measures(text, at + len(part))
    at = skip(_OTHER_SIZE, text, at)
    at = skip(_CUT_OR_EACH, text, at) if measures else at
    food, aside_at = _food(text, at)
    if not measures and (last := _AMOUNT_LAST.match(text)):
        measures, each, end = leading_measures(text, last.end())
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
        others, _, is_each = more_measures(text, aside_at, measures[-1])
        is_size = is_each or (measures[0].unit in PACKS and "total" not in text)
        (each if is_size else measures).extend(other for other in others if not others[0].adds)
    return Ingredient(line, food, tuple(measures), tuple(each), part.strip(), text[aside_at:])


def evened(line: str) -> str:
    """One spelling for fractions, dashes and spaces, without bullets, prices and footnote marks."""
    text = re.sub(r"[¼-¾⅐-⅞]|[⁰¹²³⁴-⁹]+⁄", lambda found: f" {found[0]}", line[:500])
    text = re.sub(r" ?[⁄∕] ?|(?<=\b\d) / (?=\d\b)", "/", unicodedata.normalize("NFKC", text))
    text = _BULLET.sub("", " ".join(re.sub(r"[\u200b\ufeff]", "", text).split()))
    return re.sub(r"(?<=[(/]) (?=\d)", "", re.sub("[‐‑‒–—−]", "-", _PRICE.sub("", text))).replace("×", "x").strip()


def _food(text: str, at: int) -> tuple[str, int]:
    """The food's name, and where the aside after it begins."""
    at = skip(_BEFORE_FOOD, text, skip(re.compile(r"[ ,:.-]*(?:\([^)]*\) ?)?"), text, at))
    cuts = (cut.start() for cut in _ASIDE.finditer(text, at + 1))
    end = next((cut for cut in cuts if not _name_goes_on(text[at:cut], text[cut:])), len(text))
    food = _AFTER_FOOD.sub("", text[at:end], count=1)
    return food.strip(" .:"), at + len(food)


def _name_goes_on(name: str, rest: str) -> bool:
    """As in "boneless, skinless thighs", "caster (superfine) sugar" and "basil, mint, or dill"."""
    if rest.startswith(","):
        is_list = re.match(r"(, \w+( \w+)?)*, (and/)?or (?!to |as |more|\d)\w+", rest) and not _PREPARATION.match(rest)
        return bool(is_list) or all(map(_ADJECTIVE.fullmatch, name.replace(",", " ").split()))
    return bool(re.match(r" \([a-z -]+\) (?!or |and )[a-z]", rest)) and not _ASIDE.match(rest, rest.index(")") + 1)
