"""The demonstration household's weekend away, planned and ready to be reshaped."""

from datetime import timedelta

from mcp_server.core.call import Call
from mcp_server.features.trips import store
from mcp_server.features.trips.model.dates import dates_of
from mcp_server.features.trips.model.trip import Trip, Wishes
from mcp_server.features.trips.service import planner_for


def seed(call: Call) -> None:
    napa, wishes = store.sample(), Wishes(interests=("wine",))
    first, nights = dates_of("", 1, call.now + timedelta(weeks=1))
    trip = Trip(napa.name, napa.centre, napa.invented, first, nights, wishes)
    store.save(call, planner_for(call, trip, wishes).reshape(trip, wishes))
