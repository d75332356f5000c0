"""The planner, which fills a trip's days and reshapes them. A first plan is the reshaping of an empty one."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from mcp_server.features import food
from mcp_server.features.trips.model import schedule
from mcp_server.features.trips.model.scores import Fit, fit
from mcp_server.features.trips.model.trip import Change, Slot, Stop, Trip, Wishes
from mcp_server.features.trips.model.venue import Destination, Point, Venue, kilometres

MOST_HOTELS = 3
MOST_OF_A_SORT = 100
FURTHEST_KM = 50
KM_A_POINT = 3
SECOND_VISIT = 8
SAME_SORT = 1.5


@dataclass(frozen=True)
class Planner:
    destination: Destination
    household: tuple[food.Eater, ...]
    wishes: Wishes

    @cached_property
    def _fits(self) -> dict[str, Fit]:
        return {venue.id: fit(venue, self.wishes, self.household) for venue in self.destination.venues}

    @cached_property
    def possible(self) -> dict[str, Venue]:
        near = (each for each in self.destination.venues if kilometres(each.at, self.destination.centre) <= FURTHEST_KM)
        return {venue.id: venue for venue in near if not self._fits[venue.id].objection}

    @cached_property
    def _by_merit(self) -> list[Venue]:
        def merit(venue: Venue) -> float:
            return self._fits[venue.id].score - kilometres(venue.at, self.destination.centre) / KM_A_POINT

        return sorted(self.possible.values(), key=merit, reverse=True)

    @cached_property
    def _shortlist(self) -> list[Venue]:
        """The best of each sort, so that a city's thousands of venues are not all weighed for every slot."""
        by_sort: dict[str, list[Venue]] = {}
        for venue in self._by_merit:
            by_sort.setdefault(venue.sort, []).append(venue)
        return [venue for alike in by_sort.values() for venue in alike[:MOST_OF_A_SORT]]

    def reshape(self, trip: Trip, earlier: Wishes) -> Trip:
        """Keep each stop that still fits, unless the change of wishes itself favours another; then fill the gaps."""
        trip = self._with_hotels(replace(trip, centre=self.destination.centre, invented=self.destination.invented))
        slots = [slot for slot in schedule.slots(trip) if slot not in trip.kept_free]
        kept = (self._still_possible(trip, stop) for stop in trip.stops if stop.slot in slots)
        trip = replace(trip, stops=tuple(filter(None, kept)))
        for slot in slots:
            old = trip.stop_at(slot)
            if old is None or (earlier != self.wishes and not old.chosen):
                rivals = [each for each in self.ranked(trip, slot) if each.venue.id not in trip.passed_over]
                if better := self._displacing(old, rivals, earlier) if old else next(iter(rivals), None):
                    trip = with_stop(trip, better)
        return trip

    def ranked(self, trip: Trip, slot: Slot, among: Iterable[Venue] | None = None) -> list[Stop]:
        """All that could fill a slot, the best first. No sight comes twice, and no restaurant twice in a day."""
        others = [stop for stop in trip.stops if stop.slot != slot]
        today = [stop.venue for stop in others if stop.slot.day == slot.day]
        visited, origin = [stop.venue.id for stop in others], setting_out_from(trip, slot)[1]
        flavours = [_flavour(stop.venue) for stop in others]
        km_a_point = KM_A_POINT / (2 if self.wishes.pace == "relaxed" or self.wishes.wheelchair else 1)

        def merit(stop: Stop) -> float:
            venue = stop.venue
            return (
                self._fits[venue.id].score
                + schedule.aptness(slot, venue)
                + bool(schedule.openness(trip, slot, venue, stop.start))
                - kilometres(origin, venue.at) / km_a_point
                - SECOND_VISIT * visited.count(venue.id)
                - SAME_SORT * flavours.count(_flavour(venue))
            )

        taken = {venue.id for venue in today} | {stop.venue.id for stop in others if stop.venue.kind == "sight"}
        if among is None:
            among = {each.id: each for each in (*self._shortlist, *(stop.venue for stop in trip.stops))}.values()
        free = (venue for venue in among if venue.id in self.possible and venue.id not in taken)
        stops = (Stop(slot, start, venue) for venue in free if (start := schedule.start_for(trip, slot, venue)))
        return sorted(stops, key=merit, reverse=True)

    def objection_to(self, venue: Venue) -> str:
        if venue.id not in self._fits:
            return "no longer on the map"
        return "" if venue.id in self.possible else self._fits[venue.id].objection or "too far away"

    def changes(self, old: Trip, new: Trip) -> tuple[Change, ...]:
        """The hotel, then the stops in order."""

        def change(slot: Slot | None, was: Venue | None, now: Venue | None) -> Iterable[Change]:
            if (was and was.id) != (now and now.id):
                why = self.objection_to(was) if was else ""
                if was and slot and not why and slot in schedule.slots(new) and not schedule.start_for(new, slot, was):
                    why = "closed then"
                yield Change(slot, was.name if was else "", now.name if now else "", why)

        before, after = ({stop.slot: stop.venue for stop in trip.stops} for trip in (old, new))
        slots = sorted(before.keys() | after.keys(), key=_in_order)
        stops = (each for slot in slots for each in change(slot, before.get(slot), after.get(slot)))
        return (*change(None, old.hotel, new.hotel), *stops)

    def _with_hotels(self, trip: Trip) -> Trip:
        hotels = [each for each in self._by_merit if each.kind == "hotel" and trip.nights]
        chosen = [each for each in hotels if each.id == trip.chosen_hotel]
        offered = hotels[:MOST_HOTELS]
        if chosen and chosen[0] not in offered:
            offered[-1:] = chosen
        return replace(trip, hotels=tuple(offered), chosen_hotel=trip.chosen_hotel if chosen else "")

    def _still_possible(self, trip: Trip, stop: Stop) -> Stop | None:
        venue = self.possible.get(stop.venue.id)
        start = schedule.start_for(trip, stop.slot, venue) if venue else None
        return replace(stop, venue=venue, start=start) if venue and start else None

    def _displacing(self, old: Stop, rivals: Sequence[Stop], earlier: Wishes) -> Stop | None:
        def gain(venue: Venue) -> float:
            return round(self._fits[venue.id].score - fit(venue, earlier, self.household).score, 3)

        for rival in rivals:
            if rival.venue.id == old.venue.id:
                break
            if gain(rival.venue) > gain(old.venue):
                return rival
        return None


def with_stop(trip: Trip, stop: Stop) -> Trip:
    stops = sorted([*(each for each in trip.stops if each.slot != stop.slot), stop], key=lambda it: _in_order(it.slot))
    return replace(trip, stops=tuple(stops), kept_free=tuple(each for each in trip.kept_free if each != stop.slot))


def setting_out_from(trip: Trip, slot: Slot) -> tuple[str, Point]:
    """What the party comes from, and where that is."""
    earlier = [stop for stop in trip.stops if stop.slot.day == slot.day and _in_order(stop.slot) < _in_order(slot)]
    if earlier:
        return "the last stop", earlier[-1].venue.at
    return ("the hotel", trip.hotel.at) if trip.hotel else ("the center", trip.centre)


def _in_order(slot: Slot) -> tuple[int, int]:
    return slot.day, list(schedule.WINDOWS).index(slot.part)


def _flavour(venue: Venue) -> str:
    """What two venues share if one would be more of the same."""
    return venue.sort if venue.kind == "sight" else next(iter(venue.cuisines), venue.id)
