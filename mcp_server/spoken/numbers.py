"""Numbers as people say them and as Whisper writes them."""

# ruff: noqa: SIM905 (a table of words reads best as one string)

import re
import unicodedata
from collections.abc import Sequence
from fractions import Fraction

LONGEST_SPAN = 200
"""No number, duration or time takes more characters; a longer span is refused unread."""

_ONES = (
    "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen "
    "seventeen eighteen nineteen"
)
_SMALL = {word: n for n, word in enumerate(_ONES.split())}
_TENS = {word: 10 * n for n, word in enumerate("twenty thirty forty fifty sixty seventy eighty ninety".split(), 2)}
_SCALES = (("million", 1_000_000), ("thousand", 1000), ("hundred", 100))
_NTHS = (
    "first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth thirteenth fourteenth "
    "fifteenth sixteenth seventeenth eighteenth nineteenth"
)
_CARDINAL_OF = (
    dict(zip(_NTHS.split(), _ONES.split()[1:], strict=True))
    | {word[:-1] + "ieth": word for word in _TENS}
    | {word + "th": word for word, _ in _SCALES}
)
_PARTS = {
    "half": 2, "halves": 2, "third": 3, "thirds": 3, "quarter": 4, "quarters": 4, "fourth": 4, "fourths": 4,
    "eighth": 8, "eighths": 8,
}  # fmt: skip
_NOUGHTS = {"oh": 0, "o": 0, "nought": 0}
_COUPLES = (["a", "couple"], ["a", "couple", "of"], ["couple"], ["couple", "of"])
NUMBER_WORDS = frozenset([*_SMALL, *_TENS, *_CARDINAL_OF, *_PARTS, *_NOUGHTS, *dict(_SCALES)]) | frozenset(
    "a an and of couple dozen point".split()
)

_WHOLE = re.compile(r"[0-9]{1,12}|[0-9]{1,3}(,[0-9]{3}){1,3}")
_DECIMAL = re.compile(r"[0-9]{0,12}\.[0-9]{1,9}|[0-9]{1,3},[0-9]{1,2}")
_FRACTION = re.compile(r"([0-9]{1,3})/([1-9][0-9]{0,2})")
_NTH = re.compile(r"([0-9]{1,9})(st|nd|rd|th)")
_VULGAR = re.compile("[¼-¾⅐-⅞]")
# A hyphen joins words ("twenty-five", "9-minute", "1-1/2"); between figures it is a range, and in front a sign.
_JOINING_HYPHEN = re.compile(r"(?<=[a-z])-|(?<=[0-9])-(?=[a-z]|[0-9]/)")


def number_words(text: str) -> list[str]:
    """A span as lower-case words, less the punctuation around them; none if it is too long to be a number."""
    if len(text) > LONGEST_SPAN:
        return []
    plain = _VULGAR.sub(lambda found: " " + unicodedata.normalize("NFKC", found[0]), text.lower())
    plain = _JOINING_HYPHEN.sub(" ", plain.replace("⁄", "/").replace("&", " and "))
    words = (word.rstrip(".,!?;:…\"'”’)").lstrip("\"'“‘(") for word in plain.split())
    return [word for word in words if word]


def read_number(text: str) -> Fraction | None:
    """The number that the whole text is: "a hundred and five", "1 and a 1/2", "1½", "half a dozen"."""
    return number_of(number_words(text))


def number_of(words: Sequence[str]) -> Fraction | None:
    """`read_number`, for text that `number_words` has already split."""
    words = list(words)
    if not words or len(words) > 14:
        return None
    if words[-1] in ("dozen", "dozens"):
        return _dozens(words[:-1])
    if words[-4:] == ["dozen", "and", "a", "half"]:
        dozens = _dozens(words[:-4])
        return None if dozens is None else dozens + 6
    if words in _COUPLES:
        return Fraction(2)
    if (whole := whole_of(words)) is not None:
        return Fraction(whole)
    if len(words) == 1 and _DECIMAL.fullmatch(words[0]):
        return Fraction(words[0].replace(",", "."))
    if "point" in words:
        return _with_point(words)
    return _fraction(words) or _mixed(words)


def whole_of(words: Sequence[str]) -> int | None:
    """The whole number that these words are, in figures or spelled out."""
    if len(words) == 1 and _WHOLE.fullmatch(words[0]):
        return int(words[0].replace(",", ""))
    for name, scale in _SCALES:
        if name in words:
            at = words.index(name)
            before, after = list(words[:at]), list(words[at + 1 :])
            times = 1 if before in ([], ["a"]) else whole_of(before)
            rest = whole_of(after[1:] if after[0] == "and" else after) if after else 0
            if not times or rest is None or rest >= scale or times >= min(scale, 1000):
                return None
            return times * scale + rest
    if len(words) == 1:
        return _SMALL.get(words[0], _TENS.get(words[0]))
    if len(words) == 2 and words[0] in _TENS and 0 < _SMALL.get(words[1], 0) < 10:
        return _TENS[words[0]] + _SMALL[words[1]]
    return None


def read_ordinal(text: str) -> int | None:
    """The place that the whole text names: "3rd", "the twenty-first"."""
    words = number_words(text)
    return ordinal_of(words[1:] if words[:1] == ["the"] else words)


def ordinal_of(words: Sequence[str]) -> int | None:
    """`read_ordinal`, for text that `number_words` has already split."""
    if len(words) == 1 and (found := _NTH.fullmatch(words[0])):
        return int(found[1]) or None
    if words and words[-1] in _CARDINAL_OF:
        return whole_of([*words[:-1], _CARDINAL_OF[words[-1]]])
    return None


def write_number(value: Fraction | float) -> str:
    """A number as a recipe writes it: "2", "1 1/2", "2/3", and "1.2" where no kitchen fraction fits."""
    exact = Fraction(value)
    if exact < 0:
        return "-" + write_number(-exact)
    near = exact.limit_denominator(8)
    if near and near.denominator in (1, 2, 3, 4, 8) and abs(near - exact) < Fraction(1, 200):
        whole, part = divmod(near, 1)
        return " ".join(str(piece) for piece in (whole, part) if piece)
    return f"{float(exact):.{2 if exact >= Fraction(1, 10) else 4}f}".rstrip("0").rstrip(".")


def write_ordinal(n: int) -> str:
    """A place in figures: "1st", "12th", "23rd"."""
    return f"{n}{'th' if n % 100 in (11, 12, 13) else {1: 'st', 2: 'nd', 3: 'rd'}.get(n % 10, 'th')}"


def _dozens(words: list[str]) -> Fraction | None:
    if words in ([], ["a"]):
        return Fraction(12)
    count = number_of(words[:-1] if words[-1] == "a" else words)
    return None if count is None else count * 12


def _with_point(words: list[str]) -> Fraction | None:
    at = words.index("point")
    whole = 0 if at == 0 or (at == 1 and words[0] in _NOUGHTS) else whole_of(words[:at])
    digits = [_NOUGHTS.get(word, whole_of([word])) for word in words[at + 1 :]]
    if (together := whole_of(words[at + 1 :])) is not None and len(digits) > 1:
        digits = [together]
    if whole is None or not digits or None in digits:
        return None
    if len(digits) == 1 and words[-1].isdigit():
        return Fraction(f"{whole}.{words[-1]}")
    return Fraction(f"{whole}.{''.join(map(str, digits))}")


def _fraction(words: list[str]) -> Fraction | None:
    *before, last = words
    if found := _FRACTION.fullmatch(last):
        return Fraction(int(found[1]), int(found[2])) if before in ([], ["a"]) else None
    if last not in _PARTS:
        return None
    if not before:
        # A bare "third" is a place in a row.
        return Fraction(1, _PARTS[last]) if last in ("half", "quarter") else None
    count = 1 if before in (["a"], ["an"]) else whole_of(before)
    return Fraction(count, _PARTS[last]) if count and count < _PARTS[last] else None


def _mixed(words: list[str]) -> Fraction | None:
    for at in range(1, len(words)):
        rest = words[at + 1 :] if words[at] == "and" else words[at:]
        if rest and (part := _fraction(rest)) and part < 1 and (whole := whole_of(words[:at])) is not None:
            return whole + part
    return None
