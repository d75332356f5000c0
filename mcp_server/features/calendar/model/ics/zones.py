"""The time zone that a file's TZID means."""

import hashlib
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from typing import cast
from zoneinfo import available_timezones

_YEARLY = re.compile(r"RRULE:((FREQ=YEARLY|(INTERVAL|COUNT|UNTIL|WKST|BYMONTH|BYDAY|BYMONTHDAY)=[\w,+-]+);?)+")
_MOST_CHARACTERS = 50_000
_NORTH_AMERICA = {"E": "New_York", "C": "Chicago", "M": "Denver", "P": "Los_Angeles"}


@dataclass(frozen=True)
class Zone:
    name: str
    definition: tuple[str, ...] = ()
    """The VTIMEZONE's lines, for a zone that is the file's own."""


def resolve(tzid: str, definitions: Mapping[str, Sequence[str]]) -> Zone | None:
    if name := _names().get(tzid.strip("/ ").casefold()):
        return Zone(name)
    if (lines := definitions.get(tzid)) and (zone := _custom(lines)):
        return zone
    return Zone(name) if (name := _hinted(tzid)) else None


@cache
def _names() -> dict[str, str]:
    from icalendar.timezone.windows_to_olson import WINDOWS_TO_OLSON

    names = {name: name for name in available_timezones()} | WINDOWS_TO_OLSON
    return {name.casefold(): meant for name, meant in names.items()}


@cache
def _by_city() -> dict[str, str]:
    return {name.rpartition("/")[2]: name for name in sorted(_names(), reverse=True) if "/" in name}


def _custom(lines: Sequence[str]) -> Zone | None:
    """icalendar remembers zones by name for good, and Outlook calls every one "Customized Time Zone": so rename it."""
    from icalendar import Timezone

    body = [line for line in lines if not line.startswith(("TZID", "X-", "LAST-MODIFIED"))]
    rules = [line for line in body if line.startswith("RRULE")]
    if sum(map(len, body)) > _MOST_CHARACTERS or not all(
        _YEARLY.fullmatch(rule) and "YEARLY" in rule for rule in rules
    ):
        return None
    name = "Custom-" + hashlib.sha256("\n".join(body).encode()).hexdigest()[:12]
    definition = ("BEGIN:VTIMEZONE", f"TZID:{name}", *body, "END:VTIMEZONE")
    try:
        cast(Timezone, Timezone.from_ical("\r\n".join(definition))).to_tz(lookup_tzid=False)
    except Exception:  # the library has no one error for a definition that it cannot use
        return None
    return Zone(name, definition)


def _hinted(tzid: str) -> str | None:
    """Names with no definition: "/vendor/Europe/Berlin", "(UTC+01:00) Amsterdam, Berlin", "Eastern Time", "GMT+2"."""
    names, parts = _names(), tzid.casefold().split("/")
    guesses = ["/".join(parts[at:]) for at in range(1, len(parts))]
    if coast := re.search(r"\b(Eastern|Central|Mountain|Pacific) (?:Daylight )?Time\b|^([ECMP])[SD]?T$", tzid):
        guesses.append(f"america/{_NORTH_AMERICA[(coast[1] or coast[2])[0]]}".casefold())
    guesses += [_by_city().get(city.strip().replace(" ", "_"), "") for city in re.split(r"[,)]", tzid.casefold())]
    if offset := re.fullmatch(r"(?:GMT|UTC) ?([+-])0?(\d\d?)(?::?00)?", tzid):
        guesses.append(f"etc/gmt{'-' if offset[1] == '+' else '+'}{offset[2]}")  # these names reverse the sign
    return next((names[guess] for guess in guesses if guess in names), None)
