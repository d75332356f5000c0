"""SQL for the trips that are kept, and which of them some words mean."""

import re
from dataclasses import replace
from functools import lru_cache

from mcp_server.core import approvals, dialogue, wire
from mcp_server.core.call import Call
from mcp_server.core.replies import Context, Option, Question, Refusal, Step
from mcp_server.core.store import Value, rows
from mcp_server.features.trips.model.dates import write_dates
from mcp_server.features.trips.model.trip import Trip
from mcp_server.spoken.lists import write_list
from mcp_server.spoken.when import read_period
from mcp_server.spoken.words import fold

LIST = Step("get_trips")
IN_MIND_SECONDS = approvals.PROPOSAL_SECONDS
LATELY_SECONDS = 3600
_CONTEXT = "trip"
_LAST_DAY = "date(content ->> 'first', '+' || (content ->> 'nights') || ' days')"  # as it is indexed


def view(trip: Trip) -> Step:
    return LIST.with_(trip=str(trip.id))


def speaking_of(trip: Trip) -> Context:
    return Context(_CONTEXT, IN_MIND_SECONDS, view(trip).arguments)


def every(call: Call) -> list[Trip]:
    return _trips(call, "true")


def coming(call: Call) -> list[Trip]:
    return _trips(call, f"{_LAST_DAY} >= ?", str(call.now.date()))


def changed_lately(call: Call) -> list[Trip]:
    """Of those to come."""
    return _trips(call, f"{_LAST_DAY} >= ? AND changed_at > ?", str(call.now.date()), call.instant - LATELY_SECONDS)


def amend(call: Call, trip: Trip) -> None:
    """Save it, without making it the trip in mind."""
    call.db.execute("UPDATE trips SET content = ? WHERE id = ?", (wire.dumps(replace(trip, id=0)), trip.id))


def save(call: Call, trip: Trip) -> Trip:
    ((id_,),) = rows(
        call.db,
        "INSERT INTO trips VALUES (?1, ?2, ?3) ON CONFLICT DO UPDATE SET changed_at = ?2, content = ?3 RETURNING id",
        trip.id or None,
        call.instant,
        wire.dumps(replace(trip, id=0)),
    )
    return replace(trip, id=id_)


def remove(call: Call, trip: Trip) -> None:
    call.db.execute("DELETE FROM trips WHERE id = ?", (trip.id,))


def choose(call: Call, words: str, *, past_too: bool = False) -> Trip | Question:
    """By its number, destination or dates. With no words: the only one, or the one that was just spoken of."""
    trips = _matching(call, coming(call), words)
    if not trips and (over := _matching(call, every(call), words)[-1:]):
        if not past_too:
            raise Refusal(f"The {over[0].destination} trip is over. Ask me to plan another.", code="not_found")
        trips = over
    if not trips:
        which = "That trip is no longer there" if words.isdecimal() else f"There's no {words} trip planned"
        raise Refusal(f"{' '.join(which.split())}. To start one, say “plan a weekend in Napa”.", code="not_found")
    if len(trips) == 1:
        return trips[0]
    spoken_of = [each.arguments.get("trip") for each in dialogue.contexts(call) if each.name == _CONTEXT]
    lately = changed_lately(call)
    in_mind = spoken_of or [str(trip.id) for trip in lately if len(lately) == 1]
    return next((trip for trip in trips if str(trip.id) in in_mind), None) or _which(call, trips)


def _trips(call: Call, where: str, *bindings: Value) -> list[Trip]:
    """By first day."""
    found = (_trip(*row) for row in rows(call.db, f"SELECT id, content FROM trips WHERE {where}", *bindings))
    return sorted(found, key=lambda trip: (trip.first, trip.id))


@lru_cache(maxsize=64)  # the coming ones are read for every sentence, for their names
def _trip(number: int, content: str) -> Trip:
    return replace(wire.loads(Trip, content), id=number)


def _matching(call: Call, trips: list[Trip], words: str) -> list[Trip]:
    if words.isdecimal():
        return [trip for trip in trips if str(trip.id) == words]
    said = " ".join(re.sub(r"\b(the|our|my|trip|to|in|valley)\b", "", fold(words)).split())
    if said in ("next", "upcoming"):
        return trips[:1]
    named = [trip for trip in trips if set(said.split()) <= set(fold(trip.destination).split())]
    if named or not (period := read_period(words, call.now)):
        return named
    return [trip for trip in trips if trip.first <= period.last and period.first <= trip.last]


def _which(call: Call, trips: list[Trip]) -> Question:
    places = [trip.destination for trip in trips]

    def option(trip: Trip) -> Option:
        dates, is_alone = write_dates(trip.first, trip.nights, call.now.date()), places.count(trip.destination) == 1
        label = trip.destination if is_alone else f"{trip.destination} on {dates}"
        return Option(label, call.step.with_(trip=str(trip.id)), (dates, f"{trip.first:%B}"))

    options = tuple(map(option, trips))
    return Question(f"Which trip: {write_list([each.label for each in options], 'or')}?", options)
