"""Tools that give the weather and set where home is."""

from datetime import datetime, timedelta, timezone
from functools import partial

from mcp_server.core.call import Call, Commit, Errand
from mcp_server.core.callers import PEOPLE
from mcp_server.core.replies import Refusal, Reply, sentences
from mcp_server.core.tools import Name, tool
from mcp_server.features.weather.client import CREDIT
from mcp_server.features.weather.jobs import refresh
from mcp_server.features.weather.model import read_stretch
from mcp_server.features.weather.settings import PLACE, Place
from mcp_server.features.weather.speech import Aspect, degrees, write_age
from mcp_server.features.weather.store import is_due, known
from mcp_server.features.weather.views import report_of

DAYS_SHOWN = 5
OFF = "Weather is off, as no place is set. To switch it on, say “set the weather location to” and your town."


@tool("Weather", "reads", card="weather")
async def get_weather(errand: Errand, when: Name = "", aspect: Aspect = "general", place: Place = "") -> Commit:
    """The weather now, or the forecast up to two weeks ahead. It is off until the household has set a place.

    Args:
        when: A day, a part of one or a period, as ISO or in words: "tomorrow morning", "the weekend". Default: today.
        place: A town other than home.
    """

    def plan(call: Call) -> tuple[str, bool]:
        if not (home := PLACE.get(call.db)):
            raise Refusal(OFF, code="not_configured")
        # Home's forecast is kept fresh in the background, so nobody waits on a dead network for one that is here.
        can_wait = bool(place) or known(call.db, home).forecast is None
        return place or home, can_wait and is_due(call, place or home)

    asked, is_stale = await errand.transact(plan)
    if is_stale:
        await refresh(errand, asked, is_home=not place)
    return partial(_answer, place=asked, when=when, aspect=aspect, is_home=not place)


@tool("Weather at home", "reads", card="weather", roles=PEOPLE)
def show_weather(call: Call) -> Reply:
    """The forecast that is kept for home, or else why there is none."""
    place = PLACE.get(call.db)
    try:
        return _answer(call, place, "", "general", is_home=True) if place else Reply("Weather is off.", {"days": []})
    except Refusal as refusal:
        return Reply(refusal.speech, {"place": place, "days": []})


@tool("Set the weather's place", "changes", roles=PEOPLE)
async def set_weather_place(errand: Errand, place: Place = "") -> Commit:
    """Switch the weather on for a town, or a latitude and longitude. With no place, switch it off."""
    if PLACE.overridden:
        raise Refusal(f"The variable {PLACE.variable} sets the place, so I can't change it.")
    failure = await refresh(errand, place, is_home=True, afresh=True) if place else None
    if failure and failure.code == "not_found":
        raise failure

    def commit(call: Call) -> Reply:
        PLACE.put(call.db, place)
        spot = known(call.db, place).spot
        speech = f"I'll give the weather for {spot.full_name if spot else place}." if place else "Weather is off."
        problem = f"{failure.speech} I'll keep trying." if failure else ""
        return Reply(sentences(speech, problem), {"place": place}, did="changing the weather's place")

    return commit


def _answer(call: Call, place: str, when: str, aspect: Aspect, is_home: bool) -> Reply:
    found = known(call.db, place)
    if found.forecast is None or found.spot is None:
        raise Refusal(sentences(f"I have no forecast for {place}.", found.problem), code="unreachable")
    report = report_of(call, found, "" if is_home else f" in {found.spot.full_name}")
    clock = timezone(timedelta(seconds=found.forecast.utc_offset_seconds))
    stretch = read_stretch(when, datetime.fromtimestamp(call.instant, clock))
    if stretch is None:
        raise Refusal(f"I can't tell when {when} is. Try a day, such as tomorrow.", code="invalid")
    coming = [report.spell(day.start.date()) or day for day in found.forecast.days if day.start.date() >= report.today]
    later = [day for day in coming if day.start.date() >= stretch.days[0]]
    shown = coming[:DAYS_SHOWN] if stretch.days[0] < report.today + timedelta(DAYS_SHOWN - 1) else later[:DAYS_SHOWN]
    now = report.current
    data = {
        "place": found.spot.full_name,
        "unit": "°F" if report.units == "us" else "°C",
        "now": {"temperature": degrees(now.high, report.units), "sky": now.sky} if now else None,
        "days": [
            {
                "date": day.start.date(),
                "name": "Today" if day.start.date() == report.today else f"{day.start:%a} {day.start.day}",
                "asked": day.start.date() in stretch.days,
                "sky": day.sky,
                "high": degrees(day.high, report.units),
                "low": degrees(day.low, report.units),
                "wet_percent": day.wet_percent,
            }
            for day in shown
        ],
        "age_seconds": round(report.age_seconds),
        "age": write_age(report.age_seconds),
        "credit": CREDIT,
    }
    is_old = bool(write_age(report.age_seconds))
    return Reply(sentences(report.answer(stretch, aspect), found.problem if is_old else ""), data)
