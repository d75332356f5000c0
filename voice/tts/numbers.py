"""Numbers as English words. Pure."""

import re

SMALL = (
    *("zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"),
    *("eleven", "twelve", "thirteen", "fourteen", "fifteen", "sixteen", "seventeen", "eighteen", "nineteen"),
)
TENS = ("twenty", "thirty", "forty", "fifty", "sixty", "seventy", "eighty", "ninety")
SCALES = {10**9: "billion", 10**6: "million", 1000: "thousand", 100: "hundred"}
ODD_ORDINALS = {
    "one": "first",
    "two": "second",
    "three": "third",
    "five": "fifth",
    "eight": "eighth",
    "nine": "ninth",
    "twelve": "twelfth",
}
NUMBER_WORDS = frozenset({*SMALL, *TENS, *SCALES.values(), "half", "quarter", "quarters", "dozen"})


def cardinal(number: int) -> str:
    if number < 20:
        return SMALL[number]
    if number < 100:
        return TENS[number // 10 - 2] + (f"-{SMALL[number % 10]}" if number % 10 else "")
    scale = next(scale for scale in SCALES if number >= scale)
    count, rest = divmod(number, scale)
    return f"{cardinal(count)} {SCALES[scale]}" + (f" {cardinal(rest)}" if rest else "")


def ordinal(number: int) -> str:
    def last_word(found: re.Match[str]) -> str:
        return ODD_ORDINALS.get(found[0]) or re.sub("y$", "ie", found[0]) + "th"

    return re.sub(r"\w+$", last_word, cardinal(number))


def digits(text: str) -> str:
    return " ".join(SMALL[int(character)] for character in text if character.isdecimal())


def figure(text: str) -> str:
    """A number as it is written: "1,250", "0.75", or a code such as "007"."""
    whole, _, decimals = text.replace(",", "").partition(".")
    is_code = len(whole) > 12 or (len(whole) > 1 and whole.startswith("0"))
    words = digits(whole) if is_code else cardinal(int(whole or 0))
    return f"{words} point {digits(decimals)}" if decimals else words


def in_pairs(high: int, low: int) -> str:
    """As years and times are said: "nineteen oh five", "twenty twenty-seven", "nineteen hundred"."""
    return f"{cardinal(high)} {'hundred' if not low else f'oh {SMALL[low]}' if low < 10 else cardinal(low)}"


def year(number: int) -> str:
    return cardinal(number) if number % 1000 < 10 else in_pairs(*divmod(number, 100))


def fraction(above: int, below: int) -> str:
    part = {2: "half", 4: "quarter"}.get(below) or ordinal(below)
    if above == 1:
        return f"{'an' if part.startswith('e') else 'a'} {part}"
    return f"{cardinal(above)} {'halves' if below == 2 else part + 's'}"
