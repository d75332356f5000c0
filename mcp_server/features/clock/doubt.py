"""Owning up to a clock that may be wrong, and letting a person put it right."""

from collections.abc import Iterator
from datetime import date, datetime, time

from mcp_server.core import programs, trust
from mcp_server.core.alerts import Alert, Urgency
from mcp_server.core.call import Call, Commit, Errand
from mcp_server.core.callers import PEOPLE
from mcp_server.core.readers import Reader, Scene
from mcp_server.core.replies import Blank, Option, Question, Refusal, Reply, Step, ask, yes_or_no
from mcp_server.core.tools import tool
from mcp_server.spoken.when import read_when, write_time

VIEW = Step("get_clock")
GRACE_SECONDS = 90
"""Time for the network to come up and bring the time with it, before anyone is bothered."""
EARLIEST_YEAR = 2026
MOST_YEARS_OFF = 10
"""More is a slip of the finger, which would make every reminder overdue."""


def write_moment(moment: datetime) -> str:
    clock = write_time(moment.time())
    return f"{clock} on {moment:%A, %B} {moment.day}, {moment.year}"


def question(call: Call) -> Question:
    return yes_or_no(f"Is it {write_moment(call.now)}?", Step("confirm_clock"), Step("set_clock"))


def alerts(call: Call) -> Iterator[Alert]:
    if not call.moment.sure:
        urgency = Urgency.SOON if call.moment.uptime_seconds >= GRACE_SECONDS else Urgency.SHOWN
        statement = "I'm not sure of the time, so alarms and reminders may be off."
        yield Alert(f"clock:{call.moment.boot}", statement, urgency, question(call), VIEW, order=-1)


def tick(call: Call) -> list[float]:
    return [] if call.moment.sure else [call.instant + GRACE_SECONDS - call.moment.uptime_seconds]


@tool("The clock", "reads", card="clock", roles=PEOPLE)
def get_clock(call: Call) -> Reply:
    """The time, and whether it can be believed."""
    data = {
        "now": call.now.isoformat(timespec="minutes"),
        "written": write_moment(call.now),
        "sure": call.moment.sure,
        "can_set": _can_set(call),
    }
    return Reply(f"{'It is' if call.moment.sure else 'Unconfirmed, my clock says'} {write_moment(call.now)}.", data)


@tool("Confirm the time", "changes", card="clock", roles=PEOPLE)
def confirm_clock(call: Call) -> Reply:
    """A person says that the clock is right."""
    trust.confirm(call.db, call.moment)
    return Reply("Good, I'll go by that.", view=VIEW, undo="impossible", did="confirming the time")


@tool("Set the clock", "changes", card="clock", roles=PEOPLE)
async def set_clock(errand: Errand, day: date | None = None, at: time | None = None) -> Commit:
    """Set the device's clock to a local date and time, for as long as no time source is in reach."""
    zone, year = await errand.transact(lambda call: (call.zone if _can_set(call) else None, call.now.year))
    if zone is None:
        raise Refusal("The system keeps my clock. If the hour is wrong, change the time zone.")
    if at is None:
        return lambda call: ask(_which_time(call), view=VIEW)
    if day is None:
        return lambda call: ask(_which_day(call), view=VIEW)
    if not EARLIEST_YEAR <= day.year <= max(EARLIEST_YEAR, year) + MOST_YEARS_OFF:
        raise Refusal(f"It can't be {day.year}. Give the date with its year.", code="invalid")
    await _set_system_clock(datetime.combine(day, at, zone))

    def note(call: Call) -> Reply:
        trust.confirm(call.db, call.moment)
        return Reply(f"It's now {write_moment(call.now)}.", view=VIEW, undo="impossible", did="setting the clock")

    return note


def _can_set(call: Call) -> bool:
    return call.moment.vouched is False or not call.moment.sure


def _which_time(call: Call) -> Question:
    return Question("What time is it, with am or pm?", blank=Blank("clock_time", "at", call.step))


def _which_day(call: Call) -> Question:
    today = Option("yes", call.step.with_(day=str(call.now.date())))
    prompt = f"And the date: is it {call.now:%B} {call.now.day}, {call.now.year}? If not, say which."
    return Question(prompt, (today,), Blank("day", "day", call.step))


async def _set_system_clock(to: datetime) -> None:
    """systemd sets the battery-backed clock too, but only while it is not asking the network."""
    await programs.run("timedatectl", "set-ntp", "false")
    try:
        await programs.run("timedatectl", "set-time", f"@{to.timestamp():.0f}")
    finally:
        await programs.run("timedatectl", "set-ntp", "true")


def _clock_time(words: str, scene: Scene) -> dict[str, str] | None:
    """Only with its half of the day: the clock that would settle "ten past four" is the one in doubt."""
    when = read_when(words, scene.now)
    if when is None or when.time is None or when.repeat or not when.half_said:
        return None
    return {"at": f"{when.time:%H:%M}", **({"day": str(when.day)} if when.day_said else {})}


READERS = {"clock_time": Reader(_clock_time, max_words=14)}
