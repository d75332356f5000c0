"""An event as a person describes it: "study group at the library today from 7:30 to 8:30"."""

import re
from dataclasses import dataclass, replace
from datetime import datetime

from mcp_server.spoken.durations import read_duration
from mcp_server.spoken.when import When, find_span, find_when, read_when

EVENING = re.compile(
    r"\b(dinner|supper|drinks|party|concert|night|evening|movie|cinema|theat(er|re)|quiz|pub|choir"
    r"|book club|study group)\b",
    re.IGNORECASE,
)
_UNTIL = re.compile(r",? (?:until|till|through) (.+?)(?=,| at | from |$)", re.IGNORECASE)
_MEAL = re.compile(r"\b(breakfast|brunch|lunch|dinner|supper)\b", re.IGNORECASE)
_ALL_DAY = re.compile(r",? ?\b(as an |for )?(all[ -]day( event| long)?|the whole day)\b", re.IGNORECASE)
_LASTING = re.compile(
    r"\b(?:for|lasting) ((?:[\w.]+ ){1,5}?(?:hours?|minutes?|mins?)(?: and a half)?)\b", re.IGNORECASE
)
_LONG = re.compile(r"^(?:an? )?((?:[\w.]+[ -]){1,2}(?:hour|minute))(?:[ -]long)? ", re.IGNORECASE)
_PLACE = re.compile(
    r"(.+?),? (?:at|@|in(?= the |(?-i: [A-Z])| room )|(?:on|over|via)(?= zoom| teams| skype)) (.+)", re.I
)
_LEAD = re.compile(
    r"^((that |down )?(i|we)('ve| have| am having| are having|'m having|'re having)( got)?( to)? "
    r"|(that )?(i|we) need to |(that )?there('s| is) |(an? |the |my |our )?(new )?(calendar )?"
    r"(event|entry|item|note|reminder|appointment|meeting(?= called))"
    r" (called|named|titled|for|that|to|about|of) |(an?|the|my|our|in|down|info|for|that|to|of|called|named) )+",
    re.IGNORECASE,
)
_NAMELESS = re.compile(
    r"(some ?thing|this|that|it|(new |this |that |following )?(calendar )?(event|entry|item))?", re.I
)


@dataclass(frozen=True)
class Draft:
    title: str = ""
    place: str = ""
    start: When | None = None
    end: When | None = None
    minutes: int | None = None
    all_day: bool = False


def read_draft(text: str, now: datetime) -> Draft:
    text, all_day = _ALL_DAY.subn("", text)
    minutes = None
    for pattern in (_LASTING, _LONG):
        if (found := pattern.search(text)) and (seconds := read_duration(found[1].replace("-", " "))):
            text, minutes = text.replace(found[0], " "), round(seconds / 60)
    start, end, rest = take_time(" ".join(text.split()), now)
    title, place = _tidied(rest), ""
    if (found := _PLACE.fullmatch(title)) and not re.search(r"\b(look|looking|check|drop|hand)$", found[1]):
        title, place = found[1], re.sub(r"^the ", "", found[2])
        if company := re.fullmatch(r"(.+?)( with .+)", place):
            title, place = title + company[2], company[1]
    if start and _is_too_early_for(title, start):
        start, end = _after_noon(start), end and _after_noon(end)
    return Draft("" if _NAMELESS.fullmatch(title) else title, place, start, end, minutes, bool(all_day))


def take_time(text: str, now: datetime) -> tuple[When | None, When | None, str]:
    """The start, the end and the other words. In "lunch tomorrow" the meal is both the time and the name."""
    if series := _ending_series(text, now):
        return series
    start, end, rest = None, None, text
    spanned, timed = find_span(text, now), find_when(text, now)
    # In "every Thursday at 4 for 6 weeks" it is the series that lasts, not the event.
    if spanned and (spanned[0].start.repeat or not (timed and timed[0].repeat)):
        start, end, rest = spanned[0].start, spanned[0].end, spanned[1]
    elif timed:
        start, rest = timed
    meal = _MEAL.search(text)
    is_only_a_time = meal and re.search(r"\b(at|after|before|during|around) $", text[: meal.start()])
    if meal and not is_only_a_time and not _MEAL.search(rest):
        rest = f"{_tidied(rest)} {meal[0]}" if text[: meal.start()].strip() else f"{meal[0]} {rest}"
    return start, end, rest.strip()


def _ending_series(text: str, now: datetime) -> tuple[When, When | None, str] | None:
    """In "Mondays from 5 to 6 until June" it is the series that ends in June, not the event."""
    for ending in _UNTIL.finditer(text):
        last = read_when(ending[1], now) or read_when(f"in {ending[1]}", now)
        if last and last.time is None and not last.repeat and not ending[1].lower().endswith("day"):
            start, end, rest = take_time(text[: ending.start()] + text[ending.end() :], now)
            if start and start.repeat:
                return replace(start, repeat=replace(start.repeat, until=last.day)), end, rest
    return None


def _tidied(words: str) -> str:
    words = _LEAD.sub("", words.strip(" ,.") + " ").strip()
    return re.sub(r"(^| )(for|on|at|from|is|date of|the date of|added|scheduled)$", "", words).strip(" ,'\"“”")


def _is_too_early_for(title: str, start: When) -> bool:
    """ "Quiz night on Friday at 8" is not in the morning."""
    is_guessed = start.time is not None and 5 <= start.time.hour < 10 and not start.half_said and not start.repeat
    return is_guessed and bool(EVENING.search(title))


def _after_noon(when: When) -> When:
    return replace(when, time=when.time.replace(hour=when.time.hour % 12 + 12)) if when.time else when
