"""Tools that plan a trip, reshape it in place, and change its stops and its hotel."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from difflib import get_close_matches
from typing import Annotated, Any

from pydantic import Field

from mcp_server.core.call import Call, Commit, Errand
from mcp_server.core.replies import Blank, Option, Question, Refusal, Reply, Step, ask, sentences, yes_or_no
from mcp_server.core.tools import Name, Text, tool
from mcp_server.features.trips import speech, store
from mcp_server.features.trips.client import fetch_destination
from mcp_server.features.trips.model import matches
from mcp_server.features.trips.model.edits import choose_hotel, include, swap, take_out
from mcp_server.features.trips.model.planner import Planner
from mcp_server.features.trips.model.request import Asked
from mcp_server.features.trips.model.trip import Budget, Pace, Slot, Trip
from mcp_server.features.trips.model.venue import Destination, Interest
from mcp_server.features.trips.service import Suggestion, planner_for, suggest
from mcp_server.features.trips.settings import FETCH
from mcp_server.features.trips.speech import introduction, reshaped, unchanged, write_unconverted
from mcp_server.spoken.lists import write_list
from mcp_server.spoken.words import fold

Count = Annotated[int, Field(ge=-999, le=999)]
Currency = Annotated[str, Field(pattern="^([A-Za-z]{3})?$")]
Names = Annotated[list[Name], Field(max_length=12)]
Edit = Callable[[Planner, Trip], Trip]


@dataclass(frozen=True)
class _Request:
    destination: str
    trip: str
    new: bool
    asked: Asked


class _Unclear(Exception):
    def __init__(self, question: Question, statement: str = "") -> None:
        self.reply = ask(question, statement)


@tool("Plan or change a trip", "changes", card="trip")
async def plan_trip(
    errand: Errand,
    destination: Name = "",
    trip: Name = "",
    new: bool = False,
    when: Name = "",
    nights: Count | None = None,
    extra_nights: Count | None = None,
    days_later: Count | None = None,
    party: Count | None = None,
    extra_people: Count | None = None,
    children: bool | None = None,
    pets: bool | None = None,
    wheelchair: bool | None = None,
    budget: Budget | None = None,
    most_per_night: Annotated[int, Field(ge=0, le=1_000_000)] | None = None,
    currency: Currency = "",
    pace: Pace | None = None,
    interests: list[Interest] | None = None,
    avoid: list[Interest] | None = None,
    cuisines: Names | None = None,
    diets: Names | None = None,
    allergies: Names | None = None,
    forget: Names | None = None,
    notes: Text = "",
) -> Commit:
    """Plan a weekend trip or getaway (days, meals, sights, hotels), or change its dates or wishes. Give only what
    is new.

    Args:
        destination: A town, for a new plan. Leave it out to change a trip.
        trip: The trip to change, by id or destination. Leave it out for the one last spoken of.
        new: Start another trip, even beside one to the same place on the same days.
        when: In words or ISO: "March 20 to 21", "next weekend". For a new plan, the coming weekend by default.
        nights: 0 is a day trip.
        extra_nights: Added to the nights; negative for fewer.
        days_later: Moves the dates; negative for earlier.
        party: Everyone who goes, children included.
        extra_people: Added to the party; negative for fewer.
        children: Whether children come.
        pets: Whether a dog or other pet comes.
        wheelchair: Whether step-free access is needed.
        budget: The tier of prices to prefer.
        most_per_night: The limit for a hotel room. 0 lifts it.
        currency: The limit's, such as EUR, if one was named. Trivet converts no currency.
        pace: One, two or three sights a day.
        interests: Sorts of sight to prefer.
        avoid: Sorts of sight to rule out.
        cuisines: To prefer, such as "thai".
        allergies: Guests' allergies.
        diets: Guests' diets. The household's own diets and allergies always count.
        forget: Interests, cuisines, diets or allergies to take off this trip.
        notes: Any other wishes, in the person's words.
    """
    given: dict[str, Any] = dict(locals())
    now = await errand.transact(lambda call: call.now)
    request = _Request(destination, trip, new, Asked.of(given, now))
    fetched = await _fetched(errand, destination)
    suggestion = None
    if request.asked.notes and await errand.model_is_usable():
        place = fetched or await errand.transact(lambda call: _place_meant(call, request))
        suggestion = await suggest(errand, request.asked.notes, place) if place else None

    def commit(call: Call) -> Reply:
        if fetched:
            store.save_destination(call.db, fetched)
        return _plan(call, replace(request, destination=fetched.name) if fetched else request, suggestion)

    return commit


@tool("Change a trip's stop", "changes", card="trip")
def set_trip_stop(call: Call, stop: Name = "", venue: Name = "", trip: Name = "") -> Reply:
    """Swap a meal or a sight of a trip for another, or fit a venue in.

    Args:
        stop: "Saturday dinner", its venue's name or its id. Leave it out to put `venue` wherever it fits.
        venue: By name or sort. Leave it out for the next best.
        trip: By id or destination. Leave it out for the one last spoken of.
    """

    def edit(planner: Planner, old: Trip) -> Trip:
        where = _slot(call, old, stop) if stop else None
        return include(planner, old, venue, where) if venue else swap(planner, old, where) if where else old

    return _edit(call, trip, edit)


@tool("Remove a trip's stop", "changes", card="trip")
def remove_trip_stop(call: Call, stop: Name = "", trip: Name = "") -> Reply:
    """Leave a meal or a sight of a trip free. `stop` is "Saturday dinner", its venue's name or its id."""
    return _edit(call, trip, lambda _, old: take_out(old, [_slot(call, old, stop)]) if stop else old)


@tool("Choose a trip's hotel", "changes", card="trip", listed=False)
def choose_trip_hotel(call: Call, hotel: Name = "", trip: Name = "") -> Reply:
    """Choose where to stay on a trip: "second", "cheapest" or a hotel's name. It books nothing."""
    return _edit(call, trip, lambda planner, old: choose_hotel(planner, old, hotel) if hotel else old)


def _edit(call: Call, trip: str, edit: Edit) -> Reply:
    return _plan(call, _Request("", trip, new=False, asked=Asked()), None, edit)


def _plan(call: Call, request: _Request, suggestion: Suggestion | None, edit: Edit = lambda _, trip: trip) -> Reply:
    old = None
    try:
        old = _trip_meant(call, request)
        return _reshape(call, old, request.asked, suggestion, edit)
    except _Unclear as unclear:
        return replace(unclear.reply, context=store.speaking_of(old) if old and old.id else None)


async def _fetched(errand: Errand, words: str) -> Destination | None:
    is_due = await errand.transact(lambda call: FETCH.get(call.db) and not store.destination_name(call.db, words))
    return await fetch_destination(errand, words) if is_due and fold(words) else None


def _place_meant(call: Call, request: _Request) -> Destination | None:
    try:
        return store.destination_called(call.db, _trip_meant(call, request).destination)
    except (_Unclear, Refusal):
        return None


def _trip_meant(call: Call, request: _Request) -> Trip:
    """One that is kept, or a blank one with no id. Asking again for the same place and days means the same trip."""
    if not request.destination and request.new:
        raise _Unclear(Question("Where to?", blank=Blank("trip_where", "destination", call.step)))
    if not request.destination:
        if isinstance(found := store.choose(call, request.trip), Question):
            raise _Unclear(found)
        return found
    place = store.destination_called(call.db, _destination_name(call, request.destination))
    blank = Trip(place.name, place.centre, place.invented, call.now.date())
    wanted = request.asked.dated(blank, call.now)
    for trip in () if request.new else store.coming(call):
        overlaps = trip.first <= wanted.last and wanted.first <= trip.last
        if trip.destination == place.name and (overlaps or not request.asked.when):
            return trip
    return blank


def _destination_name(call: Call, words: str) -> str:
    if name := store.destination_name(call.db, words):
        return name
    known = list(store.regions(call.db))
    if close := get_close_matches(words.title(), known, 1, 0.8):
        again = call.step.with_(destination=close[0])
        raise _Unclear(yes_or_no(f"Did you mean {close[0]}?", again), f"I don't know {words}.")
    raise Refusal(
        f"I don't know {words}: I have places only for {write_list(known[:5])}{' and others' * (len(known) > 5)}. "
        "Import its OpenStreetMap file, or switch on fetching destinations in the settings.",
        code="not_found",
    )


def _reshape(call: Call, old: Trip, asked: Asked, suggestion: Suggestion | None, edit: Edit) -> Reply:
    wishes = asked.wished(
        suggestion.added_to(old.wishes) if suggestion else old.wishes, by_person=call.caller.is_person
    )
    planner = planner_for(call, old, wishes)
    new = edit(planner, planner.reshape(replace(asked.dated(old, call.now), wishes=wishes), old.wishes))
    unread = f"I didn't follow “{asked.notes}”." if asked.notes and not suggestion else ""
    if not old.id:
        new = store.save(call, new)
        speech, did = introduction(call, new), f"planning the {new.destination} trip"
    elif new == old:
        speech, did = f"The {new.destination} trip stays as it is." if unread else unchanged(call, new), ""
    else:
        new = store.save(call, replace(new, changes=planner.changes(old, new)))
        speech, did = reshaped(call, old, new), f"changing the {new.destination} trip"
    question = None
    if wishes.children > old.wishes.children and asked.party is None and not asked.extra_people and wishes.party <= 2:
        again = Step("plan_trip", store.view(new).arguments)
        question = Question("How many of you are going in all?", blank=Blank("number", "party", again))
    data = {"reshaped": bool(old.id and did)}
    unconverted = write_unconverted(new) if asked.most_per_night else ""
    return Reply(sentences(speech, unconverted, unread), data, question, store.view(new), store.speaking_of(new), did)


def _slot(call: Call, trip: Trip, words: str) -> Slot:
    if not (slots := matches.slots_meant(trip, words)):
        raise Refusal(f"I can't find {words} in the {trip.destination} trip.", code="not_found")
    if len(slots) == 1:
        return slots[0]

    def option(slot: Slot) -> Option:
        stop, again = trip.stop_at(slot), call.step.with_(trip=str(trip.id), stop=slot.id)
        return Option(speech.slot(trip, slot), again, (stop.venue.name,) if stop else ())

    options = tuple(map(option, slots))
    raise _Unclear(Question(f"Which: {write_list([each.label for each in options], 'or')}?", options))
