"""Parsing of a setting's value as someone types it. A ValueError says what is wrong."""

import re
from datetime import time
from zoneinfo import ZoneInfo, available_timezones

from mcp_server.written.cells import Ambiguous, Unreadable
from mcp_server.written.dates import read_time
from mcp_server.written.figures import read_amount
from mcp_server.written.text import cleaned


def respelt(text: str, like: object, *, is_choice: bool) -> object:
    """For a setting whose default is `like`. Free text, which may be a password, loses only the space around it."""
    if isinstance(like, str) and not is_choice:
        return text.strip().removeprefix("\ufeff")
    word = cleaned(text).strip().strip("\"'").lower()
    if isinstance(like, time):
        return _time(word)
    if isinstance(like, int | float) and not isinstance(like, bool) and re.fullmatch(r"[\d.,'’ ]+", word):
        return _number(word, is_whole=isinstance(like, int))
    return word


def known_zone(name: str) -> str:
    """By its name in any letter case, or by its city."""
    try:
        return ZoneInfo(name).key if name else name
    except (KeyError, ValueError, OSError):
        wanted, zones = cleaned(name).strip("\"'").lower().replace(" ", "_"), available_timezones()
    found = [zone for zone in zones if zone.lower() == wanted]
    found = found or [zone for zone in zones if zone.lower().endswith(f"/{wanted}") and not zone.startswith("Etc/")]
    if len(found) != 1:
        raise ValueError("it should be a time zone such as Europe/London")
    return found[0]


def _time(word: str) -> time:
    if word.isdecimal() and len(word) < 3 and 0 < int(word) <= 12:
        raise ValueError("it could be am or pm, so say which")
    try:
        return read_time(word)
    except Unreadable:
        raise ValueError("it should be a time such as 22:30 or 10:30 pm") from None


def _number(word: str, *, is_whole: bool) -> object:
    if is_whole and re.fullmatch(r"[1-9]\d{0,2}([.,'’ ]\d{3})+", word):
        return re.sub(r"\D", "", word)
    try:
        return read_amount(word, None)[0] if "," in word else word
    except Ambiguous as doubt:
        raise ValueError(f"it {doubt}") from None
