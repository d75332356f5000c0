"""A trip: who goes and what they wish for, the days that follow, what a stay costs, and what has been handed off."""

import math
from dataclasses import dataclass
from datetime import date, time, timedelta
from typing import Literal

from mcp_server.features.trips.model.venue import Interest, Point, Price, Venue
from mcp_server.spoken.words import counted

Budget = Literal["low", "medium", "high"]
Pace = Literal["relaxed", "steady", "packed"]
Part = Literal["breakfast", "morning", "lunch", "afternoon", "late afternoon", "dinner"]

MOST_NIGHTS = 13
MOST_PEOPLE = 20


@dataclass(frozen=True)
class Wishes:
    party: int = 2
    children: bool = False
    pets: bool = False
    wheelchair: bool = False
    budget: Budget = "medium"
    most_per_night: int = 0
    """For a room. Zero: no limit."""
    currency: str = ""
    """The limit's, as an ISO code. Empty: the hotel's own."""
    pace: Pace = "steady"
    interests: tuple[Interest, ...] = ()
    avoid: tuple[Interest, ...] = ()
    cuisines: tuple[str, ...] = ()
    diets: tuple[str, ...] = ()
    """Beyond those that the household has saved, as are the allergies."""
    allergies: tuple[str, ...] = ()
    suggested: tuple[str, ...] = ()
    """Venues that a model thought of. They gain a little, and every rule still holds for them."""

    @property
    def limit(self) -> Price | None:
        return Price(100 * self.most_per_night, self.currency) if self.most_per_night else None


@dataclass(frozen=True)
class Slot:
    day: int
    """From 0."""
    part: Part

    @property
    def id(self) -> str:
        return f"day {self.day + 1} {self.part}"


@dataclass(frozen=True)
class Stop:
    slot: Slot
    start: time
    venue: Venue
    chosen: bool = False
    """By a person, so that it stays for as long as it is possible at all."""


@dataclass(frozen=True)
class Change:
    slot: Slot | None
    """None: the hotel."""
    old: str
    new: str
    why: str = ""


@dataclass(frozen=True)
class HandOff:
    """As it was approved. The trip may have changed since."""

    first: date
    nights: int
    party: int
    hotel: Venue | None
    event_title: str
    message_id: str


@dataclass(frozen=True)
class Trip:
    destination: str
    centre: Point
    invented: bool
    first: date
    nights: int = 1
    wishes: Wishes = Wishes()
    hotels: tuple[Venue, ...] = ()
    """The best first."""
    chosen_hotel: str = ""
    stops: tuple[Stop, ...] = ()
    kept_free: tuple[Slot, ...] = ()
    passed_over: tuple[str, ...] = ()
    """Venues that a person has swapped or taken out."""
    changes: tuple[Change, ...] = ()
    """What the latest reshaping did."""
    hand_off: HandOff | None = None
    id: int = 0

    @property
    def last(self) -> date:
        return self.date_of(self.nights)

    @property
    def hotel(self) -> Venue | None:
        return next((each for each in self.hotels if each.id == self.chosen_hotel), next(iter(self.hotels), None))

    @property
    def is_as_handed_off(self) -> bool:
        done = self.hand_off
        now = (self.first, self.nights, self.wishes.party, self.hotel and self.hotel.id)
        return done is not None and now == (done.first, done.nights, done.party, done.hotel and done.hotel.id)

    def date_of(self, day: int) -> date:
        return self.first + timedelta(day)

    def stop_at(self, slot: Slot) -> Stop | None:
        return next((stop for stop in self.stops if stop.slot == slot), None)


def rooms(trip: Trip) -> int:
    """Two to a room, or four when some are children."""
    return math.ceil(trip.wishes.party / (4 if trip.wishes.children else 2))


def total_cost(trip: Trip, hotel: Venue) -> Price | None:
    price = hotel.price
    return price and price.times(trip.nights * (trip.wishes.party if price.per_person else rooms(trip)))


def write_quote(trip: Trip, hotel: Venue) -> str:
    """ "2 nights, 1 room, about $390"."""
    cost = total_cost(trip, hotel)
    beds = counted(trip.wishes.party, "bed") if hotel.price and hotel.price.per_person else counted(rooms(trip), "room")
    return f"{counted(trip.nights, 'night')}, {beds}, {f'about {cost}' if cost else 'price unknown'}"
