"""Fetching a destination: its position from Nominatim, then its venues from Overpass. Off until it is switched on."""

import asyncio
import json
from dataclasses import dataclass, replace
from typing import Annotated

from pydantic import Field

from mcp_server.core import wire
from mcp_server.core.call import Call, Commit, Errand
from mcp_server.core.callers import OWNER_ONLY, SCHEDULER
from mcp_server.core.documents import Document
from mcp_server.core.network.web import WebAddress, fetch, host_of
from mcp_server.core.replies import Refusal, Reply
from mcp_server.core.settings import Setting
from mcp_server.core.store import first, rows
from mcp_server.core.tools import tool
from mcp_server.features.trips.places.osm import read_destination
from mcp_server.features.trips.places.venue import ANY, SORTS, Destination, Point
from mcp_server.spoken.words import fold

Address = Annotated[WebAddress, Field(min_length=1)]
FETCH = Setting(
    "trips_fetch", False, bool, "Fetch an unknown destination from OpenStreetMap, by its name.", owner_only=True
)
NOMINATIM = Setting(
    "trips_nominatim_address",
    "https://nominatim.openstreetmap.org/search",
    Address,
    "Nominatim's search for places by name, or a copy of it.",
    owner_only=True,
)
OVERPASS = Setting(
    "trips_overpass_address",
    "https://overpass-api.de/api/interpreter",
    Address,
    "The Overpass server that lists a destination's venues.",
    owner_only=True,
)

RADIUS_METRES = 6000
MOST_OF_A_KIND = 600
OVERPASS_SECONDS = 25
SECONDS_APART = 1
"""Nominatim's usage policy."""
REMEMBERED_SECONDS = 30 * 24 * 3600
TEST_TOWN, TEST_QUERY = "Paris", "[out:json][timeout:10];node(1);out ids;"


@dataclass(frozen=True)
class Town:
    name: str
    region: str
    at: Point


async def fetch_destination(errand: Errand, words: str) -> Destination:
    """A Refusal says what went wrong. The addresses are the owner's own, so whoever asks may reach them."""
    is_on, overpass = await errand.transact(lambda call: (FETCH.get(call.db), OVERPASS.get(call.db)))
    if not is_on:
        raise Refusal(f"Fetching destinations is off. The owner can switch on {FETCH.name}.", code="forbidden")
    if (town := await _town(errand, words)) is None:
        raise Refusal(f"I don't know {words}, and OpenStreetMap has no town of that name.", code="not_found")
    answer = await fetch(overpass, SCHEDULER, query={"data": query(town.at)}, seconds=OVERPASS_SECONDS + 5)
    document = Document.decode(f"The answer for {town.name}", answer.content)
    if not document.text.lstrip().startswith("{"):
        raise Refusal(f"{host_of(overpass)} didn't answer with a map's data.", code="unreachable")
    found, _ = await asyncio.to_thread(read_destination, document)
    return replace(found, name=town.name, region=town.region, centre=town.at)


@tool("Check the map servers", "reads", roles=OWNER_ONLY)
async def check_map_servers(errand: Errand) -> Commit:
    """Put one small question to each of the two servers from which a new destination is fetched."""
    is_on, overpass = await errand.transact(lambda call: (FETCH.get(call.db), OVERPASS.get(call.db)))
    if not is_on:
        return lambda call: Reply("Fetching is off, so I asked nothing. I plan with the destinations that I have.")
    await errand.transact(
        lambda call: rows(call.db, "UPDATE destination_lookups SET answer = NULL WHERE asked = ?", fold(TEST_TOWN))
    )
    if await _town(errand, TEST_TOWN) is None:
        raise Refusal(f"The search for places answers, but doesn't know {TEST_TOWN}.", code="not_found")
    if b'"elements"' not in (await fetch(overpass, SCHEDULER, query={"data": TEST_QUERY})).content:
        raise Refusal(f"{host_of(overpass)} didn't answer with a map's data.", code="unreachable")
    return lambda call: Reply("Both map servers answered, so I can fetch a new destination.")


def query(at: Point) -> str:
    """Each kind has a limit of its own, so that a city's cafes cannot crowd out its hotels."""
    near = f"(around:{RADIUS_METRES},{at[0]:.5f},{at[1]:.5f})"
    parts = [f"[out:json][timeout:{OVERPASS_SECONDS}];"]
    for kind in ("hotel", "food", "sight"):
        values: dict[str, list[str]] = {}
        for key, value in (sort for sort in SORTS if SORTS[sort][0] == kind):
            values.setdefault(key, []).append(".+" if value == ANY else value)
        wanted = "".join(f'nwr["{key}"~"^({"|".join(each)})$"]["name"]{near};' for key, each in values.items())
        parts.append(f"({wanted});out center {MOST_OF_A_KIND};")
    return "".join(parts)


async def _town(errand: Errand, words: str) -> Town | None:
    asked = fold(words)

    def take_turn(call: Call) -> tuple[str | None, float, str]:
        call.db.execute("DELETE FROM destination_lookups WHERE at < ?", (call.steady_instant - REMEMBERED_SECONDS,))
        if known := first(call.db, "SELECT answer FROM destination_lookups WHERE asked = ?", asked):
            return known, 0, ""
        latest = first(call.db, "SELECT max(at) FROM destination_lookups WHERE at < ?", call.instant + 60) or 0
        turn = max(call.instant, latest + SECONDS_APART)
        call.db.execute("INSERT OR REPLACE INTO destination_lookups VALUES (?, ?, NULL)", (asked, turn))
        return None, turn - call.instant, NOMINATIM.get(call.db)

    known, wait_seconds, address = await errand.transact(take_turn)
    if known:
        return None if known == "null" else wire.loads(Town, known)
    await asyncio.sleep(wait_seconds)
    search = {"q": words, "format": "jsonv2", "limit": "1", "featureType": "settlement", "accept-language": "en"}
    town = _read_town((await fetch(address, SCHEDULER, query=search)).content, address)
    sql = "UPDATE destination_lookups SET answer = ? WHERE asked = ?"
    await errand.transact(lambda call: call.db.execute(sql, (wire.dumps(town), asked)).fetchall())
    return town


def _read_town(content: bytes, address: str) -> Town | None:
    try:
        if (found := json.loads(content)) == []:
            return None
        name, _, region = " ".join(found[0]["display_name"].split()).partition(", ")
        north, east = float(found[0]["lat"]), float(found[0]["lon"])
        if fold(name) and abs(north) <= 90 and abs(east) <= 180:
            return Town(name[:80], region[:200], (north, east))
    except (ValueError, LookupError, TypeError, AttributeError):
        pass
    raise Refusal(f"I couldn't read the answer from {host_of(address)}.", code="unreachable")
