"""Weekend trips: planned from a map's data, reshaped in place, and handed off with the venues' own links."""

from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from mcp_server.core.call import Call
from mcp_server.core.feature import Feature
from mcp_server.core.ledger import Erased
from mcp_server.core.replies import Step
from mcp_server.core.ui.sections import Section
from mcp_server.core.ui.tiles import MenuEntry, Tile
from mcp_server.features import people
from mcp_server.features.trips import demo, readers, shelf, wording
from mcp_server.features.trips.booking import book_trip, cancel_trip, decline_trip, hand_off_trip
from mcp_server.features.trips.destinations import IMPORTER, add_destination, remove_destination
from mcp_server.features.trips.places import atlas
from mcp_server.features.trips.places.fetching import FETCH, NOMINATIM, OVERPASS, check_map_servers
from mcp_server.features.trips.planning import plan_trip, replan
from mcp_server.features.trips.reading import get_trips

__all__ = ["FEATURE"]

DAYS_ON_THE_SCREEN = 7
SETTINGS = (FETCH, NOMINATIM, OVERPASS)


def _vocabulary(call: Call) -> Iterator[tuple[str, str]]:
    yield from ((readers.DESTINATION, name) for name in atlas.regions(call.db))
    yield from ((readers.LATELY, trip.destination) for trip in shelf.changed_lately(call))
    for trip in shelf.coming(call):
        yield from ((readers.HOTEL, hotel.name) for hotel in trip.hotels)
        yield from ((readers.VENUE, stop.venue.name) for stop in trip.stops)


def _tiles(call: Call) -> Iterator[Tile]:
    for trip in shelf.coming(call)[:1]:
        if (trip.first - call.now.date()).days <= DAYS_ON_THE_SCREEN:
            yield Tile("Trip", trip.destination, wording.dates(call, trip), "suitcase", shelf.view(trip))


def _on_erased(call: Call, event: Erased) -> None:
    """Why a stop was changed may have been someone's allergy."""
    for trip in shelf.every(call):
        changes = tuple(replace(each, why="") if event.mentions(each.why) else each for each in trip.changes)
        if changes != trip.changes:
            shelf.amend(call, replace(trip, changes=changes))


FEATURE = Feature(
    Path(__file__).parent,
    tools=(
        *(plan_trip, get_trips, book_trip, decline_trip, hand_off_trip, cancel_trip),
        *(add_destination, remove_destination, check_map_servers),
    ),
    settings=SETTINGS,
    sections=(
        Section(
            "Trips",
            "Where the places for a new destination come from.",
            SETTINGS,
            test=Step("check_map_servers"),
            icon="suitcase",
        ),
    ),
    help="plan a weekend away",
    readers=readers.READERS,
    vocabulary=_vocabulary,
    handlers={people.RestrictionLearnt: lambda call, event: replan(call), Erased: _on_erased},
    importers=(IMPORTER,),
    resources={"trivet://trips": shelf.LIST},
    menu=(MenuEntry("Trips", "suitcase", shelf.LIST),),
    tiles=_tiles,
    demo=demo.seed,
)
