"""What a stay would cost, at the price that the destination's data lists."""

import math

from mcp_server.features.trips.places.venue import Price, Venue
from mcp_server.features.trips.rules.trip import Trip
from mcp_server.spoken.words import counted


def rooms(trip: Trip) -> int:
    """Two to a room, or four when some are children."""
    return math.ceil(trip.wishes.party / (4 if trip.wishes.children else 2))


def total(trip: Trip, hotel: Venue) -> Price | None:
    price = hotel.price
    return price and price.times(trip.nights * (trip.wishes.party if price.per_person else rooms(trip)))


def write_quote(trip: Trip, hotel: Venue) -> str:
    """ "2 nights, 1 room, about $390"."""
    cost = total(trip, hotel)
    beds = counted(trip.wishes.party, "bed") if hotel.price and hotel.price.per_person else counted(rooms(trip), "room")
    return f"{counted(trip.nights, 'night')}, {beds}, {f'about {cost}' if cost else 'price unknown'}"
