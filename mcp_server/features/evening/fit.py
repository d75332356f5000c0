"""Whether a dish fits the evening. Pure."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import datetime

from mcp_server.features.calendar import Engagement
from mcp_server.spoken.words import key


@dataclass(frozen=True, order=True)
class Stretch:
    """In instants, so that a change of the clocks bends nothing."""

    start: float
    end: float

    @property
    def minutes(self) -> int:
        return max(0, int((self.end - self.start) // 60))

    def overlaps(self, other: "Stretch") -> bool:
        return max(self.start, other.start) < min(self.end, other.end)


def between(start: datetime, end: datetime) -> Stretch:
    return Stretch(start.timestamp(), end.timestamp())


def squeezes(event: Engagement, cook: str) -> bool:
    return event.person is None or key(event.person) == key(cook)


def away_for(event: Engagement) -> Stretch:
    """From the time to leave until home again. A journey that is not known counts as none."""
    return Stretch(
        (event.leave_by or event.start).timestamp(), event.end.timestamp() + 60 * (event.travel_minutes or 0)
    )


def free_stretches(window: Stretch, events: Iterable[Engagement]) -> list[Stretch]:
    free, since = [], window.start
    for busy in sorted(map(away_for, events)):
        if busy.overlaps(window):
            free.append(Stretch(since, busy.start))
            since = max(since, busy.end)
    return [each for each in (*free, Stretch(since, window.end)) if each.minutes]


def longest(stretches: Sequence[Stretch]) -> Stretch | None:
    """Of two as long, the earlier."""
    return max(stretches, key=lambda each: each.minutes, default=None)
