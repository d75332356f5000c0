"""A delivery or a booking that the household expects, and who may speak for it."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import date, datetime, time, timedelta
from typing import Literal

from mcp_server.spoken.words import key

Kind = Literal["delivery", "booking"]

LATENESS = timedelta(hours=3)
"""A delivery is expected until its day is over, or for this long after its time, if that is later."""
_TRADES = ("plumber", "electrician", "engineer", "builder", "cleaner", "gardener", "handyman", "technician", "nurse")


@dataclass(frozen=True)
class Arrangement:
    id: int
    kind: Kind
    business: str
    phone: str
    """In E.164, or empty."""
    start: datetime
    """Midnight, for a delivery with no time."""
    end: datetime | None = None
    """A booking's."""
    on_its_way: bool = False
    code: str = ""
    link_key: str = ""
    event: int | None = None
    """A booking's event in the calendar, which is where its time is kept."""
    occurrence: str = ""
    """That event's id at its present time, as the calendar's tools take it."""

    @property
    def name(self) -> str:
        if self.business.lower() in _TRADES:
            return f"the {self.business.lower()}'s visit"
        return f"the {self.business.removeprefix('The ').removeprefix('the ')} {self.kind}"

    @property
    def day(self) -> date:
        return self.start.date()

    @property
    def at(self) -> time | None:
        return None if self.kind == "delivery" and self.start.time() == time() else self.start.time()

    @property
    def over_at(self) -> datetime:
        midnight = datetime.combine(self.day + timedelta(1), time(), self.start.tzinfo)
        return self.end or max(midnight, self.start + LATENESS)


@dataclass(frozen=True)
class Sender:
    address: str
    """A number in E.164, or else whatever the message came from."""
    token_business: str = ""
    """The one business that the token which brought the message may speak for, if it is bound to one."""
    link_of: int | None = None
    """The delivery whose link the message came by."""

    def speaks_for(self, arrangement: Arrangement) -> bool:
        if self.link_of is not None:
            return self.link_of == arrangement.id
        is_bound_elsewhere = self.token_business and not is_same_business(self.token_business, arrangement.business)
        return bool(arrangement.phone) and arrangement.phone == self.address and not is_bound_elsewhere


def is_same_business(one: str, other: str) -> bool:
    """ "green-basket" is "GreenBasket", but "Green" is not."""
    return key(one).replace(" ", "").removesuffix("s") == key(other).replace(" ", "").removesuffix("s")


def named(arrangements: Iterable[Arrangement], words: str) -> list[Arrangement]:
    """Those that a member of the household could mean, who may give only part of a name."""
    among = list(arrangements)
    exact = [each for each in among if is_same_business(each.business, words)]
    return exact or [each for each in among if set(key(words).split()) <= set(key(each.business).split())]
