"""Tools that add a destination from the network, remove one, and test the map servers."""

from mcp_server.core.call import Call, Commit, Errand
from mcp_server.core.callers import OWNER_ONLY, PEOPLE, SCHEDULER
from mcp_server.core.replies import Refusal, Reply
from mcp_server.core.tools import Name, tool
from mcp_server.features.trips import store
from mcp_server.features.trips.client import fetch_destination, find_town
from mcp_server.features.trips.importers import save_destination
from mcp_server.features.trips.settings import FETCH, OVERPASS
from mcp_server.network.web import fetch, host_of
from mcp_server.spoken.words import fold

TEST_TOWN, TEST_QUERY = "Paris", "[out:json][timeout:10];node(1);out ids;"


@tool("Fetch a destination", "changes", card="trip", listed=False)
async def add_destination(errand: Errand, name: Name) -> Commit:
    """Fetch a town's hotels, restaurants and sights from OpenStreetMap, in place of any that Trivet has for it."""
    if not fold(name):
        raise Refusal("I need the name of a town.", code="invalid")
    return save_destination(await fetch_destination(errand, name), "Fetched")


@tool("Remove a destination", "changes", card="trip", roles=PEOPLE)
def remove_destination(call: Call, name: Name) -> Reply:
    """Remove the places of a town that was imported or fetched, and to which no trip is planned."""
    known = store.destination_name(call.db, name)
    if known is None:
        raise Refusal(f"I have no places for {name}.", code="not_found")
    if any(trip.destination == known for trip in store.coming(call)):
        raise Refusal(f"A trip to {known} is planned. Cancel that first.")
    if not store.remove_destination(call.db, known):
        raise Refusal(f"{known} is the built-in sample, so it stays.")
    return Reply(f"Removed the places for {known}.", view=store.LIST, did=f"removing {known}")


@tool("Check the map servers", "reads", roles=OWNER_ONLY)
async def check_map_servers(errand: Errand) -> Commit:
    """Put one small question to each of the two servers from which a new destination is fetched."""
    is_on, overpass = await errand.transact(lambda call: (FETCH.get(call.db), OVERPASS.get(call.db)))
    if not is_on:
        return lambda call: Reply("Fetching is off, so I asked nothing. I plan with the destinations that I have.")
    await errand.transact(lambda call: store.note_lookup(call.db, fold(TEST_TOWN), None))
    if await find_town(errand, TEST_TOWN) is None:
        raise Refusal(f"The search for places answers, but doesn't know {TEST_TOWN}.", code="not_found")
    if b'"elements"' not in (await fetch(overpass, SCHEDULER, query={"data": TEST_QUERY})).content:
        raise Refusal(f"{host_of(overpass)} didn't answer with a map's data.", code="unreachable")
    return lambda call: Reply("Both map servers answered, so I can fetch a new destination.")
