"""What a person does to a plan by hand: swap a stop, take one out, put one in, or choose the hotel."""

from collections.abc import Sequence
from dataclasses import replace

from mcp_server.core.replies import Refusal
from mcp_server.features.trips.model import matches, schedule
from mcp_server.features.trips.model.planner import Planner, with_stop
from mcp_server.features.trips.model.trip import Slot, Stop, Trip
from mcp_server.features.trips.model.venue import Venue


def swap(planner: Planner, trip: Trip, slot: Slot) -> Trip:
    """For the next best; and when all have been passed over, for the one that was passed over longest ago."""
    old = trip.stop_at(slot)
    rivals = [each for each in planner.ranked(trip, slot) if not old or each.venue.id != old.venue.id]
    if not rivals:
        raise Refusal(f"I know nothing else in {trip.destination} that fits and is open then.", code="not_found")
    turn = {id_: place for place, id_ in enumerate(trip.passed_over)}
    return _put(trip, min(rivals, key=lambda each: turn.get(each.venue.id, -1)))


def take_out(trip: Trip, slots: Sequence[Slot]) -> Trip:
    gone = [stop for stop in trip.stops if stop.slot in slots]
    return replace(
        _passing_over(trip, *gone),
        stops=tuple(stop for stop in trip.stops if stop not in gone),
        kept_free=tuple(dict.fromkeys((*trip.kept_free, *slots))),
    )


def include(planner: Planner, trip: Trip, words: str, where: Slot | None) -> Trip:
    """In that slot; or else in a free one, or in place of a stop that nobody chose."""
    meant = matches.venues_meant((each for each in planner.destination.venues if each.kind != "hotel"), words)
    if not meant:
        raise Refusal(f"I don't know {words} in {trip.destination}.", code="not_found")
    _check(planner, meant)
    ids, usual = {venue.id for venue in meant}, schedule.slots(trip)
    if where and len(meant) == 1:  # a named venue moves there from wherever it was
        trip = replace(trip, stops=tuple(stop for stop in trip.stops if stop.venue.id not in ids))
    elif not where:
        ids -= {stop.venue.id for stop in trip.stops}
        if not ids & planner.possible.keys():
            return trip

    def reluctance(slot: Slot) -> tuple[bool, bool, bool, int]:
        stop = trip.stop_at(slot)
        return bool(stop and stop.chosen), bool(stop), slot not in usual, -slot.day

    for slot in [where] if where else sorted(schedule.slots(trip, "packed"), key=reluctance):
        if stops := planner.ranked(trip, slot, (venue for venue in meant if venue.id in ids)):
            return _put(trip, stops[0])
    raise Refusal(f"I can't fit {meant[0].name if len(meant) == 1 else words} in: it isn't open for that then.")


def choose_hotel(planner: Planner, trip: Trip, words: str) -> Trip:
    hotel = matches.hotel_meant(trip, words, planner.destination.venues)
    _check(planner, [hotel])
    return planner.reshape(replace(trip, chosen_hotel=hotel.id), trip.wishes)


def _check(planner: Planner, venues: Sequence[Venue]) -> None:
    if all(map(planner.objection_to, venues)):
        raise Refusal(f"{venues[0].name} doesn't fit this trip: {planner.objection_to(venues[0])}.")


def _put(trip: Trip, stop: Stop) -> Trip:
    if old := trip.stop_at(stop.slot):
        trip = _passing_over(trip, old)
    trip = replace(trip, passed_over=tuple(each for each in trip.passed_over if each != stop.venue.id))
    return with_stop(trip, replace(stop, chosen=True))


def _passing_over(trip: Trip, *stops: Stop) -> Trip:
    ids = [stop.venue.id for stop in stops]
    return replace(trip, passed_over=(*(each for each in trip.passed_over if each not in ids), *ids))
