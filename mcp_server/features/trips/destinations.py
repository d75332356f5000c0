"""Adding a destination, from a file or from the network, and removing one."""

from collections.abc import Sequence
from datetime import datetime

from mcp_server.core.call import Call, Commit, Errand
from mcp_server.core.callers import PEOPLE
from mcp_server.core.documents import Document, Importer
from mcp_server.core.documents.skips import write_faults
from mcp_server.core.replies import Refusal, Reply, sentences
from mcp_server.core.tools import Name, tool
from mcp_server.features.trips import shelf
from mcp_server.features.trips.places import atlas, osm
from mcp_server.features.trips.places.fetching import fetch_destination
from mcp_server.features.trips.places.venue import Destination
from mcp_server.features.trips.planning import replan
from mcp_server.spoken.words import fold


@tool("Fetch a destination", "changes", card="trip", for_model=False)
async def add_destination(errand: Errand, name: Name) -> Commit:
    """Fetch a town's hotels, restaurants and sights from OpenStreetMap, in place of any that Trivet has for it."""
    if not fold(name):
        raise Refusal("I need the name of a town.", code="invalid")
    return _keeping(await fetch_destination(errand, name), "Fetched")


@tool("Remove a destination", "changes", card="trip", roles=PEOPLE)
def remove_destination(call: Call, name: Name) -> Reply:
    """Remove the places of a town that was imported or fetched, and to which no trip is planned."""
    known = atlas.name_of(call.db, name)
    if known is None:
        raise Refusal(f"I have no places for {name}.", code="not_found")
    if any(trip.destination == known for trip in shelf.coming(call)):
        raise Refusal(f"A trip to {known} is planned. Cancel that first.")
    if not atlas.remove(call.db, known):
        raise Refusal(f"{known} is the built-in sample, so it stays.")
    return Reply(f"Removed the places for {known}.", view=shelf.LIST, did=f"removing {known}")


def _read(document: Document, now: datetime) -> Commit:
    destination, skipped = osm.read_destination(document)
    return _keeping(destination, "Imported", skipped)


def _keeping(destination: Destination, verb: str, skipped: Sequence[str] = ()) -> Commit:
    if not fold(destination.name):
        raise Refusal("I can't tell what this destination is called. Name the file after the town.", code="invalid")

    def commit(call: Call) -> Reply:
        atlas.put(call.db, destination)
        speech = sentences(f"{verb} {destination.name}: {atlas.contents(destination)}.", write_faults(skipped, "place"))
        data = {"destination": destination.name, "imported": len(destination.venues), "skipped": skipped}
        return Reply(
            sentences(speech, replan(call, destination.name)), data, view=shelf.LIST, did=f"adding {destination.name}"
        )

    return commit


IMPORTER = Importer("destination", osm.recognises, _read)
