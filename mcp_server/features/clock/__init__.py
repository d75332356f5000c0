"""The time, the date and the day."""

from pathlib import Path
from typing import Literal

from mcp_server.core.call import Call
from mcp_server.core.feature import Feature
from mcp_server.core.readers import day_of
from mcp_server.core.replies import Refusal, Reply
from mcp_server.core.tools import Name, tool
from mcp_server.features.clock import doubt
from mcp_server.features.clock.elsewhere import zone_at
from mcp_server.spoken.when import write_time
from mcp_server.spoken.words import counted


@tool("Time and date", "reads")
def get_time(call: Call, part: Literal["time", "date", "both"] = "both", when: Name = "", place: Name = "") -> Reply:
    """The household's local time and date.

    Args:
        when: Another day to give the date of, as an ISO date or in words.
        place: A large city or a country, for the time there.
    """
    if place:
        return _time_at(call, place)
    now = call.now
    day = day_of(call, when) if when else now.date()
    ahead = (day - now.date()).days
    written = f"{day:%A, %B} {day.day}, {day.year}"
    data: dict[str, object] = {
        "now": now.isoformat(timespec="seconds"),
        "time_zone": call.zone.key,
        "date": day.isoformat(),
    }
    data["sure"] = call.moment.sure
    match ahead:
        case 0:
            time = write_time(now.time())
            said = {"time": time, "date": written, "both": f"{time} on {written}"}[part]
            return Reply(f"It's {said}." if call.moment.sure else f"My clock says {said}, but it may be wrong.", data)
        case 1 | -1:
            return Reply(f"{'Tomorrow is' if ahead > 0 else 'Yesterday was'} {written}.", data)
        case _:
            days = counted(abs(ahead), "day")
            return Reply(f"That's {written}, in {days}." if ahead > 0 else f"That was {written}, {days} ago.", data)


def _time_at(call: Call, place: str) -> Reply:
    if (zone := zone_at(place)) is None:
        raise Refusal(f"I don't know the time zone of {place}. Try the nearest large city.", code="not_found")
    there = call.now.astimezone(zone)
    said = write_time(there.time()) + ("" if there.date() == call.now.date() else f" on {there:%A}")
    doubted = "" if call.moment.sure else ", but my clock may be wrong"
    data = {"now": there.isoformat(timespec="seconds"), "time_zone": zone.key, "sure": call.moment.sure}
    return Reply(f"It's {said} in {place}{doubted}.", data | {"date": there.date().isoformat()})


FEATURE = Feature(
    Path(__file__).parent,
    tools=(get_time, doubt.get_clock, doubt.confirm_clock, doubt.set_clock),
    help="tell the time and date",
    readers=doubt.READERS,
    alerts=doubt.alerts,
    pinned=lambda call: [] if call.moment.sure else [doubt.VIEW],
    tick=doubt.tick,
)
