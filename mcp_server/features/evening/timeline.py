"""The evening, told and shown in order of time."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Annotated, Any

from pydantic import Field

from mcp_server.core.call import Call
from mcp_server.core.region import units_of
from mcp_server.core.replies import Question, Reply, ask, sentences
from mcp_server.core.tools import Name, tool
from mcp_server.features import recipes
from mcp_server.features.evening.fit import Stretch, away_for, between, squeezes
from mcp_server.features.evening.rescue import NOTHING_FITS, clock, misfit, offer, when_to_start
from mcp_server.features.evening.tonight import Evening, quick_dinners, tonight
from mcp_server.spoken.durations import write_duration
from mcp_server.spoken.words import capitalised

MOST_ALTERNATIVES = 3


@tool("This evening", "reads", card="evening")
def get_evening(
    call: Call, passed: Annotated[int, Field(ge=0)] = 0, read_out: bool = False, recipe: Name = ""
) -> Reply:
    """This evening's events, travel and free time, whether the planned dinner fits, and quicker dinners if not.

    Args:
        passed: How many of the quicker dinners have been turned down.
        read_out: Say the ingredients of the quicker dinner that is on offer.
        recipe: Say whether there is time for this dish, in place of the planned one.
    """
    evening = tonight(call)
    dinners = quick_dinners(call, evening) if evening.fits is False else []
    is_last = passed > 0 and passed >= len(dinners)
    passed = 0 if is_last else passed
    dinner, minutes = evening.dinner, evening.dinner and evening.dinner.recipe and evening.dinner.recipe.minutes
    data = {
        "window": _times(call, evening.window),
        "cook": evening.cook or None,
        "free_minutes": evening.free_minutes,
        "dinner": dinner and {"dish": dinner.dish, "minutes": minutes, "cooked": dinner.cooked, "fits": evening.fits},
        "timeline": [entry for _, entry in sorted(_entries(call, evening), key=lambda each: each[0])],
        "alternatives": [
            {"recipe_id": each.recipe.id, "dish": each.recipe.dish, "minutes": each.recipe.minutes}
            for each in dinners[passed : passed + MOST_ALTERNATIVES]
        ],
    }
    if recipe:
        return replace(_time_for(call, evening, recipe), data=data)
    if evening.fits is not False:
        return Reply(_outlook(call, evening), data)
    question = offer(dinners, passed)
    lead = "That's all that fits." if is_last and question else "" if passed else misfit(call, evening)
    if read_out and question:
        lead = recipes.write_ingredients(dinners[passed].recipe.ingredients, metric=units_of(call) == "metric")
    return Reply(sentences(lead, "" if question else NOTHING_FITS), data, question)


def _time_for(call: Call, evening: Evening, words: str) -> Reply:
    recipe = recipes.choose(call, words)
    if isinstance(recipe, Question):
        return ask(recipe)
    if not recipe.minutes:
        return Reply(f"I don't know how long {recipe.dish} takes.")
    takes = f"{recipe.dish} takes {write_duration(60 * recipe.minutes)}"
    with_it = replace(evening, dinner=recipes.Meal(evening.day, "dinner", recipe.dish, recipe))
    if with_it.fits:
        return Reply(sentences(f"Yes, {takes}.", when_to_start(call, with_it)))
    room = f"the longest gap is {write_duration(60 * evening.free_minutes)}" if evening.free else "there's no time left"
    return Reply(f"No, {takes}, and {room}.")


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
