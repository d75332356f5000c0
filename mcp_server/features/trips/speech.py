"""Trips in words. Speech gives the headline, and the card the rest."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from mcp_server.core.call import Call
from mcp_server.core.replies import sentences
from mcp_server.features import calendar
from mcp_server.features.trips.model.dates import write_dates
from mcp_server.features.trips.model.trip import Change, Slot, Trip, Wishes
from mcp_server.spoken.lists import write_list
from mcp_server.spoken.words import capitalised, counted

INVENTED = "It's a sample: its venues and prices are invented."
CREDIT = "© OpenStreetMap contributors"
NOTHING_RESERVED = "Nothing is paid or reserved."
_SWITCHES = {
    "pets": ("with your pet", "without your pet"),
    "children": ("with children", "without children"),
    "wheelchair": ("with wheelchair access", "without needing wheelchair access"),
}


def dates(call: Call, trip: Trip) -> str:
    return write_dates(trip.first, trip.nights, call.now.date())


def heading(call: Call, trip: Trip) -> str:
    return f"{trip.destination} for {trip.wishes.party}, {dates(call, trip)}"


def day(trip: Trip, number: int) -> str:
    return f"{trip.date_of(number):%A}" if trip.nights < 7 else f"day {number + 1}"


def slot(trip: Trip, which: Slot) -> str:
    return f"{day(trip, which.day)} {which.part}"


def summary(call: Call, trip: Trip) -> str:
    sights = sum(stop.venue.kind == "sight" for stop in trip.stops)
    days = f"{counted(sights, 'sight')} and {counted(len(trip.stops) - sights, 'meal')}"
    stay = f"The {'' if trip.chosen_hotel else 'top '}hotel is {trip.hotel.name}." if trip.hotel else _no_hotel(trip)
    return sentences(f"{heading(call, trip)}: {days}.", stay)


def introduction(call: Call, trip: Trip) -> str:
    wished = write_list(_news(replace(Wishes(), party=trip.wishes.party), trip.wishes))
    planned = f"It's planned {wished}." if wished else ""
    return sentences(summary(call, trip), planned, _clash(call, trip), INVENTED if trip.invented else "")


def unchanged(call: Call, trip: Trip) -> str:
    return f"That's how it is already. {summary(call, trip)}"


def write_unconverted(trip: Trip) -> str:
    prices = (hotel.price for hotel in trip.hotels if hotel.price and not hotel.price.is_in(trip.wishes.currency))
    if price := next(prices, None):
        return f"But the hotels are priced in {price.currency}, and I can't convert, so give me the limit in that."
    return ""


def reshaped(call: Call, old: Trip, new: Trip) -> str:
    is_moved = (old.first, old.nights) != (new.first, new.nights)
    news = write_list([*([dates(call, new)] if is_moved else []), *_news(old.wishes, new.wishes)])
    staying = f"The hotel is {new.hotel.name}." if new.hotel and not news else "Everything still fits."
    return sentences(
        f"{new.destination}, now {news}." if news else "",
        changes(new, new.changes) or staying,
        _clash(call, new) if is_moved else "",
        "That differs from what I handed off: say “book the trip” to hand it off again."
        if old.is_as_handed_off and not new.is_as_handed_off
        else "",
    )


def changes(trip: Trip, made: Sequence[Change], most: int = 2) -> str:
    said = made if len(made) <= most else made[: most - 1]
    others = len(made) - len(said)
    return sentences(
        *(_change(trip, each) for each in said), f"{others} more changes are on the card." if others else ""
    )


def _change(trip: Trip, change: Change) -> str:
    if change.slot is None:
        return f"The hotel is now {change.new}." if change.new else _no_hotel(trip)
    when = capitalised(slot(trip, change.slot))
    return f"{when} is now {change.new}." if change.new else f"{change.old} is off the plan."


def _no_hotel(trip: Trip) -> str:
    return "I know no hotel there that fits." if trip.nights else ""


def _clash(call: Call, trip: Trip) -> str:
    days = (trip.date_of(number) for number in range(trip.nights + 1))
    busy = next((each for day_ in days for each in calendar.engagements(call, day_)), None)
    return f"The calendar has {busy.title} on {busy.start:%A}." if busy else ""


def _news(old: Wishes, new: Wishes) -> Iterator[str]:
    """Each follows "now"."""
    if new.party != old.party:
        yield f"for {new.party}"
    for name, (on, off) in _SWITCHES.items():
        if getattr(new, name) != getattr(old, name):
            yield on if getattr(new, name) else off
    if new.budget != old.budget:
        yield f"on a {new.budget} budget"
    if new.limit != old.limit:
        yield f"at up to {new.limit} a night" if new.limit else "with no limit a night"
    if new.pace != old.pace:
        yield f"at a {new.pace} pace"
    for name, words in (
        ("interests", "with an eye to {}"),
        ("avoid", "with no {}"),
        ("cuisines", "with a taste for {}"),
        ("diets", "for a {} diet"),
        ("allergies", "for an allergy to {}"),
    ):
        if added := [each for each in getattr(new, name) if each not in getattr(old, name)]:
            yield words.format(write_list(added))
    gone = [each for each in (*old.diets, *old.allergies) if each not in (*new.diets, *new.allergies)]
    if gone:
        yield f"no longer minding {write_list(gone)}"
