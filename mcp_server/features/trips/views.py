"""A trip as data for its card and any client, and its tile. Reasons are worked out afresh, so they stay true."""

from collections.abc import Iterator
from typing import Any

from mcp_server.core import approvals
from mcp_server.core.call import Call
from mcp_server.core.region import units_of
from mcp_server.core.ui.qr import qr_code
from mcp_server.core.ui.tiles import Tile
from mcp_server.features import outbox, people
from mcp_server.features.trips import speech, store
from mcp_server.features.trips.model import schedule
from mcp_server.features.trips.model.planner import setting_out_from
from mcp_server.features.trips.model.scores import fit
from mcp_server.features.trips.model.trip import HandOff, Slot, Trip, total_cost
from mcp_server.features.trips.model.venue import Point, Venue, kilometres
from mcp_server.features.trips.speech import CREDIT, dates, slot
from mcp_server.spoken.when import write_time

HAND_OFF_TOOL = "hand_off_trip"
KM_A_MILE = 1.609344
DAYS_ON_THE_SCREEN = 7


def listed(call: Call, trip: Trip) -> dict[str, Any]:
    state = "over" if trip.last < call.now.date() else "handed_off" if trip.hand_off else "planned"
    return {
        "id": str(trip.id),
        "destination": trip.destination,
        "first_day": trip.first,
        "last_day": trip.last,
        "dates": dates(call, trip),
        "nights": trip.nights,
        "party": trip.wishes.party,
        "state": state,
        "invented": trip.invented,
    }


def in_full(call: Call, trip: Trip) -> dict[str, Any]:
    proposal = next(reversed(proposals(call, trip)), None)
    return listed(call, trip) | {
        "credit": None if trip.invented else CREDIT,
        "wishes": trip.wishes,
        "hotels": [hotel(call, trip, each) for each in trip.hotels],
        "days": [day(call, trip, number) for number in range(trip.nights + 1)],
        "changes": [
            {"what": slot(trip, it.slot) if it.slot else "hotel", "old": it.old, "new": it.new, "why": it.why}
            for it in trip.changes
        ],
        "quote": proposal and {"proposal_id": proposal.id, "lines": proposal.terms.details},
        "can_approve": call.caller.is_person,
        "hand_off": trip.hand_off and _handed_off(call, trip, trip.hand_off),
    }


def proposals(call: Call, trip: Trip) -> list[approvals.Proposal]:
    pending = (each for each in approvals.pending(call) if each.step.tool == HAND_OFF_TOOL)
    return [each for each in pending if each.step.arguments.get("trip") == str(trip.id)]


def hotel(call: Call, trip: Trip, venue: Venue) -> dict[str, Any]:
    total = total_cost(trip, venue)
    return _venue(call, trip, venue, "the center", trip.centre) | {
        "chosen": venue == trip.hotel,
        "total": str(total) if total else "unknown",
    }


def day(call: Call, trip: Trip, number: int) -> dict[str, Any]:
    stops = [_stop(call, trip, slot) for slot in schedule.slots(trip) if slot.day == number]
    return {"date": trip.date_of(number), "name": speech.day(trip, number), "stops": stops}


def links(trip: Trip, stay: Venue | None) -> Iterator[tuple[str, str]]:
    """A label and an address for the hotel, then for each stop. With no site of its own, a venue gets the map."""
    for venue in {each.id: each for each in (stay, *(stop.venue for stop in trip.stops)) if each}.values():
        on_the_map = f"https://www.openstreetmap.org/?mlat={venue.at[0]:.5f}&mlon={venue.at[1]:.5f}&zoom=18"
        asides = [each for each in (venue.phone, not venue.website and "on the map") if each]
        yield f"{venue.name} ({', '.join(asides)})" if asides else venue.name, venue.website or on_the_map


def _stop(call: Call, trip: Trip, slot: Slot) -> dict[str, Any]:
    where = {"id": slot.id, "part": slot.part}
    if (stop := trip.stop_at(slot)) is None:
        return where | {"name": None, "free": "kept free" if slot in trip.kept_free else "nothing known fits"}
    shown = _venue(call, trip, stop.venue, *setting_out_from(trip, slot))
    is_open = schedule.openness(trip, slot, stop.venue, stop.start)
    shown["reasons"][:0] = ["your choice"] * stop.chosen
    shown["reasons" if is_open else "cautions"].append("open then" if is_open else "hours: unknown")
    return where | shown | {"time": write_time(stop.start), "changed": any(it.slot == slot for it in trip.changes)}


def _venue(call: Call, trip: Trip, venue: Venue, origin: str, at: Point) -> dict[str, Any]:
    found, km = fit(venue, trip.wishes, people.eaters(call.db)), kilometres(at, venue.at)
    distance = f"{km / KM_A_MILE:.1f} mi" if units_of(call) == "us" else f"{km:.1f} km"
    each = " each" if venue.price and venue.price.per_person else ""
    return {
        "venue_id": venue.id,
        "name": venue.name,
        "kind": venue.kind,
        "sort": " ".join([*venue.cuisines[:1], venue.sort]) if venue.sort == "restaurant" else venue.sort,
        "at": venue.at,
        "price": f"{venue.price}{each}" if venue.price else "free" if venue.says("fee") is False else "unknown",
        "reasons": [*found.reasons, f"{distance} from {origin}"],
        "cautions": [*filter(None, [found.objection]), *found.cautions],
        "website": venue.website,
    }


def _handed_off(call: Call, trip: Trip, done: HandOff) -> dict[str, Any]:
    found = [{"label": label, "address": address} for label, address in links(trip, done.hotel)]
    return {
        "hotel": done.hotel and done.hotel.name,
        "is_current": trip.is_as_handed_off,
        "links": found,
        "code": qr_code(found[0]["address"]) if found else None,
        "outbox": outbox.news_of(call.db, done.message_id),
    }


def tiles(call: Call) -> Iterator[Tile]:
    for trip in store.coming(call)[:1]:
        if (trip.first - call.now.date()).days <= DAYS_ON_THE_SCREEN:
            yield Tile("Trip", trip.destination, dates(call, trip), "suitcase", store.view(trip))
