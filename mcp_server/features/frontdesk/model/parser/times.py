"""The time to which a caller would move something, in any of the languages."""

import re
from collections.abc import Iterator
from datetime import date, datetime, time, timedelta
from functools import cache

from mcp_server.features.frontdesk.model.actions import Action
from mcp_server.features.frontdesk.model.money import PRICE
from mcp_server.features.frontdesk.model.parser.text import LETTER, bare, cue, lexicon, whole_words
from mcp_server.spoken.when import When, read_when

_FIVES = {"twenty 5": 25, "twenty": 20, "25": 25, "20": 20, "10": 10, "5": 5}
"""By now "five" and "ten" are figures."""
_MINUTES_BEFORE = {
    "half past": 30, "quarter past": 15, "quarter to": -15, "saadhe": 30, "sadhe": 30, "saade": 30, "sade": 30,
    "sawa": 15, "sava": 15, "paune": -15, bare("साढ़े"): 30, "सवा": 15, "पौने": -15, "half": 30,
    **{f"{words} past": n for words, n in _FIVES.items()},
    "twenty 5 to": -25, "twenty to": -20,
}  # fmt: skip
_MINUTES_AFTER = {
    "y media": 30, "y cuarto": 15, "menos cuarto": -15, "y veinticinco": 25, "y veinte": 20, "y 10": 10, "y 5": 5,
    "menos veinticinco": -25, "menos veinte": -20, "menos 10": -10, "menos 5": -5,
    "fifteen": 15, "twenty 5": 25, "twenty": 20, "thirty 5": 35, "thirty": 30, "forty five": 45, "forty": 40,
    "fifty 5": 55, "fifty": 50, "15": 15, "30": 30, "45": 45,
}  # fmt: skip
_CLOCK = re.compile(
    rf"(?<![{LETTER}\d:./+])(?:(?P<lead>to|at|for|till|until|about|make it|would|is|do|say|or|las|la) )?"
    rf"(?:(?P<before>{'|'.join(_MINUTES_BEFORE)}) )?(?P<hour>[01]?\d|2[0-3])(?:[:.h]?(?P<minute>[0-5]\d))?(?!\d)"
    rf"(?: (?P<after>{'|'.join(_MINUTES_AFTER)}))?"
    rf"(?: ?(?P<half>[ap])\.?m(?![a-z])| (?P<oclock>o ?clock|baje|बजे|hrs|horas))?"
    r"(?! ?(?:people|persons?|personas|guests?|log|[a-z]+ (?:street|road|avenue|lane)|min|hours?|ghant|st\b|nd\b|rd\b"
    r"|th\b|/|[-:.]\d))"
)
_SHIFT = re.compile(
    r"(?P<minutes>\d{1,3}) ?(?:min|मिनट)|(?P<half>half an hour|media hora|aa?dh[ae] ghant|आध[ाे] घंट)"
    r"|(?P<hours>an|una|\d) (?:hour|hora|ghant|घंट)(?P<and_half>\w* (?:and a half|y media))?"
)
_OLD = re.compile(r"(?:from|your|instead of|rather than|desde|de)(?: las?)? ?$")


def read_move(text: str, now: datetime, current: datetime | None, *, needs_no_clock: bool = True) -> Action | None:
    """Of a `plain` text. `current` is the time that is to move. With `needs_no_clock`, "Friday" will do."""
    text = _with_figures(PRICE.sub(" ", text))
    days = _days(text, now, current)
    base = current or now
    day = days[0] if days else base.date()
    clocks = dict.fromkeys(_clocks(text, base))
    found = [datetime.combine(day, at, now.tzinfo) for at in clocks]
    times = [each for each in found if each != current]
    if not times and not needs_no_clock:
        return None
    if not times and current and (shift := _shift(text)):
        times = [current + shift]
    elif not times and current and days:
        times = [datetime.combine(day, current.timetz())]
    if not times:
        return None
    # "We can't do 7. Is 8 all right?" hedges nothing.
    of_the_new_time = (each for each in re.split(r"[.?!;] ", text) if {*_clocks(each, base)} != {base.time()})
    is_hedged = any(map(cue("hedge").search, of_the_new_time))
    return Action("move", to=times[0], sure=len(times) == 1 and len(days) <= 1 and not is_hedged)


def _clocks(text: str, near: datetime) -> Iterator[time]:
    for found in _CLOCK.finditer(text):
        is_a_time = any(found[part] for part in ("lead", "before", "after", "half", "oclock")) or re.search(
            "[:.]", found[0]
        )
        is_a_party = found["lead"] == "for" and found[0][4:].isdigit() and re.search(r"\w $", text[: found.start()])
        if not is_a_time or is_a_party or _OLD.search(text[: found.start("before" if found["before"] else "hour")]):
            continue
        hour = int(found["hour"])
        if found["half"] and hour <= 12:
            hour = hour % 12 + 12 * (found["half"] == "p")
        offset = _MINUTES_BEFORE.get(found["before"], 0) + _MINUTES_AFTER.get(found["after"], 0)
        at = time(*divmod((60 * hour + int(found["minute"] or 0) + offset) % 1440, 60))
        said = When(near.date(), at, half_said=bool(found["half"]) or hour > 12)
        yield said.keeping(When(near.date(), near.time() if near.hour else time(14))).time or at


def _shift(text: str) -> timedelta | None:
    if not (found := _SHIFT.search(text)):
        return None
    hours = int(found["hours"]) if (found["hours"] or "").isdigit() else bool(found["hours"])
    minutes = int(found["minutes"] or 0) + 30 * bool(found["half"] or found["and_half"]) + 60 * hours
    return timedelta(minutes=-minutes if cue("earlier").search(text) else minutes) or None


def _days(text: str, now: datetime, current: datetime | None) -> list[date]:
    """Those that it names, other than the one on which the thing already is."""
    names = (name for name, words in lexicon()["days"].items() if re.search(whole_words([words]), text))
    own_name = f"{current:%A}".lower() if current else ""
    named = (read_when(name, now) for name in names if name != own_name)
    return [when.day for when in named if when and not (current and when.day == current.date())]


def _with_figures(text: str) -> str:
    for hour, pattern in enumerate(_hour_words(), 1):
        text = pattern.sub(str(hour), text)
    return text.replace("noon", "12 pm") if re.search(r"\bnoon", text) else text


@cache
def _hour_words() -> list[re.Pattern[str]]:
    return [re.compile(f"(?<!forty ){whole_words([words])}") for words in lexicon()["hours"]]
