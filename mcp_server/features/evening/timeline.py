"""The evening, told and shown in order of time."""

from collections.abc import Iterator
from typing import Annotated, Any

from pydantic import Field

from mcp_server.core.call import Call
from mcp_server.core.replies import Reply, sentences
from mcp_server.core.tools import tool
from mcp_server.features.evening.fit import Stretch, away_for, between, squeezes
from mcp_server.features.evening.rescue import NOTHING_FITS, clock, misfit, offer, when_to_start
from mcp_server.features.evening.tonight import Evening, quick_dinners, tonight
from mcp_server.spoken.durations import write_duration
from mcp_server.spoken.words import capitalised

MOST_ALTERNATIVES = 3


@tool("This evening", "reads", card="evening")
def get_evening(call: Call, passed: Annotated[int, Field(ge=0)] = 0) -> Reply:
    """This evening's events, travel and free time, whether the planned dinner fits, and quicker dinners if not.

    Args:
        passed: How many of the quicker dinners have been turned down.
    """
    evening = tonight(call)
    dinners = quick_dinners(call, evening) if evening.fits is False else []
    is_last = passed > 0 and passed >= len(dinners)
    passed = 0 if is_last else passed
    dinner, recipe = evening.dinner, evening.dinner and evening.dinner.recipe
    data = {
        "window": _times(call, evening.window),
        "cook": evening.cook or None,
        "free_minutes": evening.free_minutes,
        "dinner": dinner
        and {"dish": dinner.dish, "minutes": recipe and recipe.minutes, "cooked": dinner.cooked, "fits": evening.fits},
        "timeline": [entry for _, entry in sorted(_entries(call, evening), key=lambda each: each[0])],
        "alternatives": [
            {"recipe_id": each.recipe.id, "dish": each.recipe.dish, "minutes": each.recipe.minutes}
            for each in dinners[passed : passed + MOST_ALTERNATIVES]
        ],
    }
    if evening.fits is not False:
        return Reply(_outlook(call, evening), data)
    question = offer(dinners, passed)
    lead = "That's all that fits." if is_last and question else "" if passed else misfit(call, evening)
    return Reply(sentences(lead, "" if question else NOTHING_FITS), data, question)


def _outlook(call: Call, evening: Evening) -> str:
    dinner, free = evening.dinner, evening.free
    if dinner and dinner.cooked:
        return f"Dinner is already cooked: {dinner.dish}."
    if free:
        room = f"There's time to cook from {clock(call, free.start)} to {clock(call, free.end)}."
    else:
        room = f"There's no time left to cook before {clock(call, evening.window.end)}."
    if dinner is None:
        return sentences(room, "No dinner is planned.")
    if not (dinner.recipe and dinner.recipe.minutes):
        return sentences(room, f"I don't know how long {dinner.dish} takes.")
    fits = capitalised(f"{dinner.dish} takes {write_duration(60 * dinner.recipe.minutes)}, so it fits.")
    return sentences(room, fits, when_to_start(call, evening))


def _entries(call: Call, evening: Evening) -> Iterator[tuple[float, dict[str, Any]]]:
    def entry(kind: str, title: str, stretch: Stretch) -> tuple[float, dict[str, Any]]:
        return stretch.start, {"kind": kind, "title": title, "minutes": stretch.minutes, **_times(call, stretch)}

    for event in evening.engagements:
        during = between(event.start, event.end)
        if not squeezes(event, evening.cook):
            yield entry("other", f"{event.title} ({event.person})", during)
            continue
        away = away_for(event)
        if event.leave_by:
            yield entry("travel", f"Leave for {event.place.partition(',')[0]}", Stretch(away.start, during.start))
        yield entry("event", event.title, during)
        if away.end > during.end:
            yield entry("travel", "Travel home", Stretch(during.end, away.end))
    if evening.free:
        yield entry("free", "Time to cook", evening.free)


def _times(call: Call, stretch: Stretch) -> dict[str, str]:
    return {"start": call.local(stretch.start).isoformat(), "end": call.local(stretch.end).isoformat()}
