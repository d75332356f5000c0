"""The demonstration household's weekend away, planned and ready to be reshaped."""

from datetime import timedelta

from mcp_server.core.call import Call
from mcp_server.features.trips import shelf
from mcp_server.features.trips.places import atlas
from mcp_server.features.trips.planning import planner_for
from mcp_server.features.trips.rules.dates import dates_of
from mcp_server.features.trips.rules.trip import Trip, Wishes


def seed(call: Call) -> None:
    napa, wishes = atlas.sample(), Wishes(interests=("wine",))
    first, nights = dates_of("", 1, call.now + timedelta(weeks=1))
    trip = Trip(napa.name, napa.centre, napa.invented, first, nights, wishes)
    shelf.save(call, planner_for(call, trip, wishes).reshape(trip, wishes))
