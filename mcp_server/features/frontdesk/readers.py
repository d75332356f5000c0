"""Slots for what the household says of its deliveries, bookings and rules."""

import re
from dataclasses import replace
from datetime import time

from mcp_server.core.readers import Reader, Scene, read_name
from mcp_server.features import food
from mcp_server.features.frontdesk.money import read_money
from mcp_server.spoken.numbers import read_number
from mcp_server.spoken.when import When, find_span, find_when, read_span, read_when
from mcp_server.spoken.words import key

_DIGITS = {
    word: str(n)
    for n, word in enumerate(("zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine"))
}
_DIGITS |= {"oh": "0", "o": "0", "plus": "+"}
_DIGIT = rf"(?:\d|\b(?:double|triple|{'|'.join(_DIGITS)})\b)"
_JOINT = r"[,.;]?(?: and| with)? ?"
_PHONE = re.compile(
    rf"{_JOINT}\b(?:(?:their |his |her |the |its |whose )?"
    r"(?:(?:driver|rider|courier|restaurant|shop|store|delivery \w+)(?:'s)? )?"
    r"(?:(?:tele)?phone|mobile|cell|contact)? ?(?:number|phone|mobile)(?: is|'s|:| will be)?"
    r"|(?:they|he|she|the (?:driver|rider|courier))(?:'ll| will|'re| are)?(?: be)?"
    r" (?:call|text|write|message|ring)(?:s|ing)? from"
    rf"|(?:they're |they are )?(?:on|from|at))? *(?P<phone>[+(]*{_DIGIT}(?:[ ().,-]*{_DIGIT}){{6,16}}\)?)(?![\d:])",
    re.IGNORECASE,
)
_ISO_DAY = re.compile(r"\d{4}-\d\d-\d\d")
_CODE = re.compile(
    rf"{_JOINT}\b(?:the |its )?(?:delivery |one.time )?(?:code|otp|pin)(?: is|:)? (?P<code>\w[\w -]*)$", re.I
)
_GOODS = r"(?:delivery|parcel|package|order|shipment|courier|groceries)"
_TABLE = r"(?:(?:dinner|lunch|brunch|table|restaurant) )?(?:booking|reservation|table)(?: booked| reserved)?"
_AT_TABLE = re.compile(r"booking|reservation|table|dinner|lunch", re.IGNORECASE)
_OUTING = r"(?:dinner|lunch|brunch|hair ?cut|massage|check.?up|lesson|class|session|fitting|slot)(?: booked)?"
_COMING = r"(?: (?:that's |is |are |will be )?(?:coming|arriving|due|expected|scheduled|on (?:its|the) way))?"
_FORMS = (
    ("delivery", rf"(?:\w+ )?{_GOODS}{_COMING} (?:from|by) (?P<business>.+?){_COMING}"),
    ("delivery", rf"(?:(?P<business>.+?) )?{_GOODS}{_COMING}"),
    (
        "delivery",
        r"(?P<business>.+?)(?:(?:'s| is| are| will be) (?:delivering|dropping off)| will deliver| delivers| to deliver)"
        r"(?: (?:the|our|my|an?) \w+| groceries| food| dinner| lunch)?",
    ),
    ("booking", rf"(?:{_TABLE}|appointment) (?:at|with|in) (?P<business>.+?)"),
    ("booking", rf"(?P<business>.+?) {_TABLE}(?<!table)"),
)
_FORMS_WITH_A_NUMBER = (
    ("delivery", r"(?P<business>.+?)(?:'s| is| are| will be) (?:bringing(?: \w+){1,3}|coming(?: round| over| by)?)"),
    ("delivery", r"(?P<business>.+?) (?:shop|shopping|van) (?:coming|arriving|due)"),
    ("delivery", r"(?:\w+ ){1,3}?(?:coming |on (?:its|the) way )?from (?P<business>.+?)(?: coming| arriving)?"),
    ("booking", rf"{_OUTING} (?:at|with) (?P<business>.+?)"),
)
"""Without a number to know them by, these are the calendar's, or only talk."""
_PARTY = re.compile(r" for (?:\d+|two|three|four|five|six|eight)(?: people)?(?= (?:at|with|in|on|to\w+|this) |$)", re.I)
_ASKS = re.compile(
    r"(i|we|i'\w+|we'\w+|is|are|am|any|who|what|when|which|does|do|will|there|there's|expect\w*)\b", re.I
)
_NO_BUSINESS = re.compile(r"(grocery|food|big|new|online|pizza|parcel|package|dinner|lunch|restaurant|table)", re.I)
_SAYS_WHERE = re.compile(r"(it|we)(['’]s|['’]re| is| are) (the|at|on|in|number|behind|opposite|next to) ", re.I)
_ANOTHER_THING = re.compile(
    r"\b(calendar|lists?|remind\w*|timer|alarm|agenda|schedule|is|what|when|add|set|in|to|cancel)\b|[,;?]", re.I
)


def _read_arrangement(words: str, scene: Scene) -> dict[str, str] | None:
    """ "A delivery from Green Basket today, their number is 202 555 0143"."""
    if not re.search(
        rf"{_GOODS}|deliver|{_TABLE}|appointment|number|phone|mobile|driver|rider|from \d", words, re.IGNORECASE
    ):
        return None
    found: dict[str, str] = {}
    if (said := _CODE.search(words)) and (code := _read_code(said["code"], scene)):
        found["code"], words = code, words[: said.start()]
    if (said := _PHONE.search(words)) and not _ISO_DAY.search(said["phone"]):
        found["phone"], words = _in_figures(said["phone"]), f"{words[: said.start()]} {words[said.end() :]}"
    elif "appointment" in words.lower():
        return None  # with no number to know them by, it is only an event
    when, rest = _take_time(_PARTY.sub("", " ".join(words.split())), scene)
    rest = re.sub(r"^(?:an?|the|my|our|some|another) ", "", rest.strip(" ,."), flags=re.IGNORECASE)
    for kind, form in _FORMS + _FORMS_WITH_A_NUMBER * ("phone" in found):
        if named := re.fullmatch(form, rest, re.IGNORECASE):
            business = re.sub(r"^the ", "", named["business"] or "")
            if business and (
                len(business.split()) > 5 or _ANOTHER_THING.search(business) or not read_name(key(business), scene)
            ):
                continue
            if when:
                found["when"] = (_at_table(when) if kind == "booking" and _AT_TABLE.search(rest) else when).iso()
            business = "" if _NO_BUSINESS.fullmatch(business) else business
            if business or re.search("deliver|parcel|package|booking|reservation", rest):
                return found | {"kind": kind, "business": business}
    return None


def _read_news(words: str, scene: Scene) -> dict[str, str] | None:
    """The same with no words before it, which must then say outright that something is on the way."""
    found = _read_arrangement(words, scene)
    is_news = re.search(r"\b(coming|arriving|due|expected|delivering|will deliver|delivers)\b", words, re.IGNORECASE)
    return found if found and found["business"] and (is_news or "phone" in found) and not _ASKS.match(words) else None


def _take_time(words: str, scene: Scene) -> tuple[When | None, str]:
    if spanned := find_span(words, scene.now):
        return spanned[0].start, spanned[1]
    when, rest = find_when(words, scene.now) or (None, words)
    is_vague = when and not re.search(r"\d|\b(at|by|around|noon|o'clock)\b", words, re.IGNORECASE)  # "this afternoon"
    return (replace(when, time=None) if when and is_vague else when), rest


def _at_table(when: When) -> When:
    """A table at 7 is not for breakfast."""
    is_early = when.time is not None and not when.half_said and when.time.hour < 10
    return replace(when, time=when.time.replace(hour=when.time.hour + 12)) if when.time and is_early else when


def _read_table_time(words: str, scene: Scene) -> str | None:
    when = read_when(words, scene.now)
    return _at_table(when).iso() if when and when.time else None


def _in_figures(spoken: str) -> str:
    figures = re.sub(r"[a-z]+", lambda word: _DIGITS.get(word[0], word[0]), spoken.lower())
    figures = re.sub(r"(double|triple) (\d)", lambda many: many[2] * (2 if many[1] == "double" else 3), figures)
    return re.sub(r"[ ().,-]", "", figures)


def _read_phone(words: str, scene: Scene) -> str | None:
    figures = _in_figures(words)
    return figures if re.fullmatch(r"\+?\d{7,17}", figures) else None


def _read_code(words: str, scene: Scene) -> str | None:
    """Also with the words round it that an answer has: "yes, the code is 4 8 2 1"."""
    words = re.sub(
        r"^(?:(?:yes|yeah|sure|ok|okay),? )?(?:(?:the )?(?:code|otp) is |it'?s |it is )?", "", words, flags=re.I
    )
    figures = _in_figures(words)
    if re.fullmatch(r"\d{3,12}", figures):
        return figures
    return words.upper() if re.fullmatch(r"(?=.*\d)[A-Za-z0-9-]{3,12}", words) else None


def _read_sum(words: str, scene: Scene) -> dict[str, object] | None:
    money = read_money(words)
    for amount, unit in ((words, ""), words.rpartition(" ")[::2]):
        number = 1 if unit and amount.lower() == "a" else read_number(amount)
        if money is None and number is not None:
            money = read_money(f"{float(number):.2f} {unit}")
    return {"price_cap": money.cents / 100, "currency": money.currency} if money else None


def _read_hours(words: str, scene: Scene) -> dict[str, str] | None:
    """ "Between 6 and 9" is in the evening."""
    morning = scene.now.replace(hour=0, minute=0)
    span = read_span(words, morning) or read_span(f"from {words}", morning)
    if span is None or span.start.time is None or span.end.time is None or span.start.day_said:
        return None
    first, last = span.start.time, span.end.time
    if (
        not re.search(r"(?<![a-z])(a\.?m|morning)|\b0\d", words, re.IGNORECASE)
        and first.hour < 10
        and first < last < time(12)
    ):
        first, last = (each.replace(hour=each.hour + 12) for each in (first, last))
    return {"move_from": f"{first:%H:%M}", "move_until": f"{last:%H:%M}"}


READERS = {
    "arrangement": Reader(_read_arrangement),
    "arrangement_news": Reader(_read_news),
    "expected_business": Reader(lambda words, scene: scene.known("business", words), max_words=6),
    # Strict, so that "the code is 4821" at their end is not cut off and taken for a delivery's.
    "directions": Reader(lambda words, scene: words, max_words=80),
    "whereabouts": Reader(lambda words, scene: words if _SAYS_WHERE.match(words) else None, max_words=80),
    "table_time": Reader(_read_table_time, max_words=10),
    "phone_number": Reader(_read_phone, max_words=18),
    "one_time_code": Reader(_read_code, max_words=14),
    "price_cap": Reader(_read_sum, max_words=6),
    "move_hours": Reader(_read_hours, max_words=10),
    "house_diet": Reader(lambda words, scene: food.read_diet(words), max_words=5),
}
