"""An occurrence: one time at which an event happens."""

import re
from dataclasses import dataclass
from datetime import date, datetime, time, timedelta, tzinfo

ALL_GUESTS = "*"

_LINK = re.compile(r"\w+://\S+|\btel:\S+|\b[\w.-]+\.(com|org|net|us|io|si|ms|gl|me)\b\S*", re.IGNORECASE)
_REMOTE = re.compile(r"\b(call|zoom|facetime|skype|webinar|online|virtual)\b", re.IGNORECASE)
_NO_PLACE = re.compile(
    r"((via|on|over|by|at|the|a|join|my|our|microsoft|ms|google|cisco|amazon|meeting|call|conference|link|only)\b\W*)*"
    r"(zoom|teams|meet|hangouts?|skype|webex|facetime|whatsapp|slack|discord|jitsi|chime|gotomeeting|online|virtual"
    r"|remote|video|phone|telephone|webinar|livestream|home|here|tbd|tba|tbc|n/a|none)"
    r"(\W*(meeting|call|conference|link|chat|only|event|id|passcode|besprechung|\d+)\b)*\W*",
    re.IGNORECASE,
)


@dataclass(frozen=True)
class Occurrence:
    title: str
    start: datetime
    """In the household's zone. An all-day event runs from midnight to the midnight after its last day."""
    end: datetime
    location: str = ""
    """As it was written, which may be a video link."""
    all_day: bool = False
    free: bool = False
    turn: str = ""
    """In a series, which turn this is (its RECURRENCE-ID, in ISO form)."""
    declined_by: str = ""
    """Addresses, parted by spaces, and ALL_GUESTS if nobody who was invited is coming."""
    event: int = 0
    calendar: int = 0
    person: str | None = None

    @property
    def id(self) -> str:
        """What `change_event` takes. It lapses when the occurrence moves."""
        return f"{self.event}@{self.start.timestamp():.0f}"

    @property
    def place(self) -> str:
        """Somewhere to travel to, or nothing: a video link is no place, and nor is home."""
        parts = (part.strip(" ,-:()<>") for part in re.split(r"[;|\n]", _LINK.sub("", self.location)))
        return ", ".join(part for part in parts if part and not _NO_PLACE.fullmatch(part))

    @property
    def is_remote(self) -> bool:
        """By its title alone, for an event with no location."""
        return bool(_REMOTE.search(self.title))

    @property
    def blocks(self) -> bool:
        return not self.all_day and not self.free

    @property
    def last_day(self) -> date:
        return max(self.start, self.end - timedelta(seconds=1)).date()

    def overlaps(self, start: datetime, end: datetime) -> bool:
        """An occurrence of no length counts at its instant."""
        begins, ends = self.start.timestamp(), self.end.timestamp()
        return begins < end.timestamp() and (ends > start.timestamp() or begins == start.timestamp())

    def clashes_with(self, other: "Occurrence") -> bool:
        are_rivals = self.blocks and other.blocks and self.event != other.event
        return are_rivals and could_be_one_person(self.person, other.person) and self.overlaps(other.start, other.end)


def could_be_one_person(one: str | None, other: str | None) -> bool:
    """Of two events' people. The household's own events are everyone's."""
    return None in (one, other) or one == other


def midnight(day: date, zone: tzinfo | None) -> datetime:
    return datetime.combine(day, time.min, zone)


def later(moment: datetime, minutes: float) -> datetime:
    """By elapsed time, which across a change of the clocks is not what adding a timedelta gives."""
    return datetime.fromtimestamp(moment.timestamp() + 60 * minutes, moment.tzinfo)


def minutes_between(start: datetime, end: datetime) -> float:
    return (end.timestamp() - start.timestamp()) / 60
