"""Medicines and doses, and the rules for which scheduled dose a report is about."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from datetime import date, datetime, time, timedelta
from itertools import islice, pairwise, takewhile
from typing import Literal
from zoneinfo import ZoneInfo

from mcp_server.features.medicine.model.schedule import Schedule, Timing
from mcp_server.spoken.durations import DAY, HOUR
from mcp_server.spoken.when import When

Kind = Literal["regular", "as_needed", "once", "occasional"]
"""`occasional`: doses of it were recorded, but nobody said that the person takes it."""
Outcome = Literal["taken", "skipped", "missed"]
State = Literal["waiting", "unconfirmed", "lapsed", "moved"] | Outcome
"""A dose that falls due is `waiting` while it is called, `unconfirmed` after that, and `lapsed` once the next comes."""

HISTORY_SECONDS = 731 * DAY
EARLY_SECONDS = HOUR
SAME_NIGHT_SECONDS = 6 * HOUR
SOON_SECONDS = 12 * HOUR
MOST_TURNS = 400


@dataclass(frozen=True)
class Medicine:
    id: int
    person_id: int | None
    """None: it belongs to whoever says "I"."""
    person: str
    drug: str
    kind: Kind
    zone: ZoneInfo
    added_at: float
    dose: str = ""
    directions: str = ""
    schedule: Schedule | None = None
    reminds: bool = False
    next_at: float | None = None
    """The first scheduled dose that has not been called."""
    stopped_at: float | None = None

    def is_current(self, now: float) -> bool:
        is_over = self.schedule and self.schedule.until and self.schedule.until < self.day_of(now)
        is_stopped = self.stopped_at is not None and (self.kind != "once" or self.stopped_at <= now)
        return self.kind != "occasional" and not is_over and not is_stopped

    def day_of(self, instant: float) -> date:
        return datetime.fromtimestamp(instant, self.zone).date()

    def after(self, instant: float) -> float | None:
        return next(self.schedule.turns(instant, self.zone), None) if self.schedule else None

    def planned(self, start: float, end: float) -> Iterator[float]:
        """When the doses that have not been called are due, from `start` to `end`."""
        if self.next_at is None:
            return iter(())
        turns = self.schedule.turns(max(start, self.next_at) - 1, self.zone) if self.schedule else [self.next_at]
        return (due for due in takewhile(lambda due: due <= end, islice(turns, MOST_TURNS)) if due >= start)

    def gap_after(self, instant: float) -> float:
        following = self.after(instant)
        return following - instant if following else DAY


@dataclass(frozen=True)
class Dose:
    medicine: int
    state: State
    due_at: float | None = None
    """None: it was off schedule."""
    at: float | None = None
    """When it was taken, or when it was said to be skipped or missed."""
    roughly: str = ""
    """ "Morning" or "day", if that is all that is known of `at`."""
    amount: str = ""
    called: str = ""
    """The name under which it was reported, if not the medicine's own."""
    speak_at: float | None = None
    heard_at: float | None = None
    message_queued: bool = False
    id: int | None = None

    @property
    def is_open(self) -> bool:
        return self.state in ("waiting", "unconfirmed")

    @property
    def is_told(self) -> bool:
        return self.state in ("taken", "skipped", "missed")

    @property
    def due(self) -> float:
        """Its place in the day, on schedule or off."""
        return self.due_at or self.at or 0

    @property
    def time(self) -> float:
        """Its place in the history."""
        return self.at if self.state == "taken" and self.at else self.due


def with_planned(medicine: Medicine, doses: Sequence[Dose], start: float, end: float) -> list[Dose]:
    """Its doses on record, and those that its schedule adds between two instants, in order."""
    known = {dose.due_at for dose in doses}
    planned = [
        Dose(medicine.id, "waiting", due, speak_at=due) for due in medicine.planned(start, end) if due not in known
    ]
    return sorted((dose for dose in (*doses, *planned) if dose.state != "moved"), key=lambda dose: dose.due)


def credited(medicine: Medicine, doses: Sequence[Dose], at: float) -> Dose | None:
    """The scheduled dose that one taken at this instant surely is. Never one that is over an hour later."""
    before, after = _either_side(doses, at)
    is_early = after and after.due - at <= EARLY_SECONDS and (not before or after.due - at < at - before.due)
    if after and is_early:
        return after if after.state != "taken" else None
    if before is None or before.state == "taken":
        return None
    late, gap = at - before.due, medicine.gap_after(before.due)
    is_same_day = medicine.day_of(before.due) == medicine.day_of(at) or late < SAME_NIGHT_SECONDS
    is_nearer_the_next = after is not None and after.due - at < min(late, 2 * HOUR)
    return before if (is_same_day and not is_nearer_the_next) or (gap > 2 * DAY and late < gap / 2) else None


def might_be(medicine: Medicine, doses: Sequence[Dose], at: float) -> Dose | None:
    """The scheduled dose to ask about, when one taken at this instant is not surely any."""
    before, after = _either_side(doses, at)
    near = [before] if before and before.is_open else []
    is_sole = medicine.schedule is None or (len(medicine.schedule.times) <= 1 and not medicine.schedule.step)
    is_today = after and medicine.day_of(after.due) == medicine.day_of(at)
    if after and after.is_open and is_today and (is_sole or after.due - at <= SAME_NIGHT_SECONDS):
        near.append(after)
    return min(near, key=lambda dose: abs(dose.due - at), default=None)


def soon_seconds(medicine: Medicine, at: float) -> float:
    """Two doses that are closer than this are worth a word."""
    first = medicine.after(at - DAY)
    if first is None:
        return SOON_SECONDS
    turns = list(islice(medicine.schedule.turns(first - 1, medicine.zone), 8)) if medicine.schedule else []
    return min((later - earlier for earlier, later in pairwise(turns)), default=DAY) * 0.75


def timed(medicine: Medicine, timing: Timing, doses: Sequence[Dose], now: float) -> Medicine:
    """With new times. A dose that was taken today is not called for again at its new time."""
    fresh = replace(medicine, schedule=timing.schedule, next_at=None, stopped_at=None)
    fresh = replace(fresh, directions=timing.directions or medicine.directions)
    if timing.once:
        at = timing.once.instant(medicine.zone).timestamp()
        return replace(fresh, kind="once", next_at=at, stopped_at=at + DAY)
    if timing.schedule is None:
        return replace(fresh, kind="as_needed" if timing.as_needed else "regular")
    today, start = medicine.day_of(now), now
    had = sum(dose.state == "taken" and bool(dose.due_at) and medicine.day_of(dose.due) == today for dose in doses)
    if not timing.schedule.step:
        start = max([now, *timing.schedule.on(today, medicine.zone)[:had]])
    return replace(fresh, kind="regular", next_at=fresh.after(start))


def fallen_due(medicine: Medicine, now: float) -> list[float]:
    """The doses that time has reached since it was last looked at: after a long gap, the latest of them."""
    first = medicine.next_at or now
    start = max(first, now - MOST_TURNS / 2 * medicine.gap_after(first))
    return list(medicine.planned(start, now)) or list(medicine.planned(first, now))[-1:]


def midnight_after(now: float, zone: ZoneInfo) -> float:
    return When(datetime.fromtimestamp(now, zone).date() + timedelta(1), time()).instant(zone).timestamp()


def _either_side(doses: Sequence[Dose], at: float) -> tuple[Dose | None, Dose | None]:
    scheduled = [dose for dose in doses if dose.due_at is not None]
    before = next((dose for dose in reversed(scheduled) if dose.due <= at), None)
    return before, next((dose for dose in scheduled if dose.due > at), None)
