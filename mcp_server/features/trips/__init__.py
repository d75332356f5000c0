"""Weekend trips: planned from a map's data, reshaped in place, and handed off with the venues' own links."""

from collections.abc import Iterator
from pathlib import Path

from mcp_server.core.call import Call
from mcp_server.core.feature import Feature
from mcp_server.core.ledger import Erased
from mcp_server.core.ports import NameKind
from mcp_server.core.replies import Step
from mcp_server.core.ui.sections import Section
from mcp_server.core.ui.tiles import MenuEntry
from mcp_server.features import people
from mcp_server.features.trips import demo, readers, service, store, views
from mcp_server.features.trips.importers import IMPORTER
from mcp_server.features.trips.settings import SETTINGS
from mcp_server.features.trips.tools import booking, destinations, plans, queries


def _vocabulary(call: Call) -> Iterator[tuple[str, str]]:
    yield from ((readers.DESTINATION, name) for name in store.regions(call.db))
    yield from ((readers.LATELY, trip.destination) for trip in store.changed_lately(call))
    for trip in store.coming(call):
        yield from ((readers.HOTEL, hotel.name) for hotel in trip.hotels)
        yield from ((readers.VENUE, stop.venue.name) for stop in trip.stops)


FEATURE = Feature(
    Path(__file__).parent,
    tools=(
        *(plans.plan_trip, plans.set_trip_stop, plans.remove_trip_stop, plans.choose_trip_hotel),
        *(queries.get_trips, booking.book_trip, booking.decline_trip, booking.hand_off_trip),
        *(
            booking.cancel_trip,
            destinations.add_destination,
            destinations.remove_destination,
            destinations.check_map_servers,
        ),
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
    handlers={people.RestrictionLearnt: lambda call, event: service.replan(call), Erased: service.on_erased},
    importers=(IMPORTER,),
    resources={"trivet://trips": store.LIST},
    menu=(MenuEntry("Trips", "suitcase", store.LIST),),
    tiles=views.tiles,
    demo=demo.seed,
    provides=(NameKind("destination", ("place",)),),
)
