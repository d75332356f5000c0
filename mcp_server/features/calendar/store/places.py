"""SQL for how far places are, and the rules for when two names are safely the same place."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass

from mcp_server.core.call import Call
from mcp_server.core.store import Database, first, rows
from mcp_server.features.calendar.model.occurrence import Occurrence
from mcp_server.features.calendar.store import events
from mcp_server.spoken.words import key

# "Central Library" is the library. "Post Office" is not the office, nor "Driving School" the school.
_PLAIN_QUALIFIERS = frozenset({"central", "main", "public", "town", "city", "local", "community", "municipal"})
_A_VISIT = re.compile(r" (appointment|visit|checkup|check up|run|pickup|pick up|drop off)$")


@dataclass(frozen=True)
class Place:
    name: str
    minutes: int


def known(call: Call) -> dict[str, Place]:
    return {each: Place(*rest) for each, *rest in rows(call.db, "SELECT key, name, minutes FROM calendar_places")}


def remember(call: Call, name: str, minutes: int) -> None:
    call.db.execute(
        "INSERT INTO calendar_places VALUES (?, ?, ?) ON CONFLICT DO UPDATE SET minutes = excluded.minutes",
        (key(name), name, minutes),
    )


def find(call: Call, places: Mapping[str, Place], name: str) -> Place | None:
    """The known place that this name safely means."""
    if exact := places.get(key(name)):
        return exact
    fits = [each for each in places if _is_plainly(name, each)]
    if len(fits) != 1:
        return None
    alike = (
        other for other in events.coming(call, "place", 500) if _holds(other, fits[0]) and key(other) not in places
    )
    venues = {_venue(other, fits[0]) for other in (name, *alike)}
    return places[fits[0]] if fits[0] in _parts(name) or len(venues - {fits[0]}) == 1 else None


def travel_to(call: Call, places: Mapping[str, Place], event: Occurrence) -> tuple[str, int | None]:
    """Where an event is, and the minutes to it. With no location, "Dentist appointment" is at the dentist."""
    if event.place:
        place = find(call, places, event.place)
        return event.place, place.minutes if place else None
    place = None if event.location else places.get(key(event.title)) or places.get(_A_VISIT.sub("", key(event.title)))
    return (place.name, place.minutes) if place else ("", 0)


def resembling(places: Mapping[str, Place], name: str) -> Place | None:
    """A known place that this might be, to ask about."""
    alike = [place for each, place in places.items() if _holds(name, each) or _holds(each, key(name))]
    return alike[0] if len(alike) == 1 else None


def asked_until(call: Call, name: str) -> float | None:
    """None if Trivet has never asked how far this is; otherwise when that question closes."""
    until: float | None = first(call.db, "SELECT open_until FROM calendar_places_asked WHERE key = ?", key(name))
    return until


def note_asked(call: Call, name: str, open_until: float) -> None:
    call.db.execute("INSERT OR REPLACE INTO calendar_places_asked VALUES (?, ?)", (key(name), open_until))


def _parts(name: str) -> list[str]:
    return [key(part) for part in re.split(r",| - |[()]", name) if part.strip()]


def _holds(name: str, known_key: str) -> bool:
    return f" {known_key} " in f" {key(name)} "


def _venue(name: str, known_key: str) -> str:
    return next((part for part in _parts(name) if _holds(part, known_key)), key(name))


def _is_plainly(name: str, known_key: str) -> bool:
    """Only the start of an address counts: knowing the way to Boston is not knowing the way to all that is in it."""
    venues: Iterable[str] = (part for part in _parts(name) if not re.match(r"(room|suite|floor|hall) \w+$", part))
    venue = next(iter(venues), "")
    return f" {venue}".endswith(f" {known_key}") and set(venue.removesuffix(known_key).split()) <= _PLAIN_QUALIFIERS


def forget(db: Database, place: str) -> str | None:
    """Gives the place's name as it was kept, if it was."""
    found = rows(db, "DELETE FROM calendar_places WHERE key = ? RETURNING name", key(place))
    return found[0][0] if found else None
