"""The client of the map servers: a destination's position from Nominatim, then its venues from Overpass."""

import asyncio
import json
from dataclasses import dataclass, replace

from mcp_server.core import wire
from mcp_server.core.call import Errand
from mcp_server.core.callers import SCHEDULER
from mcp_server.core.replies import Refusal
from mcp_server.documents import decode_document
from mcp_server.features.trips import store
from mcp_server.features.trips.model.osm import read_destination
from mcp_server.features.trips.model.venue import ANY, SORTS, Destination, Point
from mcp_server.features.trips.settings import FETCH, OVERPASS
from mcp_server.network.web import fetch, host_of
from mcp_server.spoken.words import fold

RADIUS_METRES = 6000
MOST_OF_A_KIND = 600
OVERPASS_SECONDS = 25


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
    if (town := await find_town(errand, words)) is None:
        raise Refusal(f"I don't know {words}, and OpenStreetMap has no town of that name.", code="not_found")
    answer = await fetch(overpass, SCHEDULER, query={"data": query(town.at)}, seconds=OVERPASS_SECONDS + 5)
    document = decode_document(f"The answer for {town.name}", answer.content)
    if not document.text.lstrip().startswith("{"):
        raise Refusal(f"{host_of(overpass)} didn't answer with a map's data.", code="unreachable")
    found, _ = await asyncio.to_thread(read_destination, document)
    return replace(found, name=town.name, region=town.region, centre=town.at)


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


async def find_town(errand: Errand, words: str) -> Town | None:
    asked = fold(words)
    known, wait_seconds, address = await errand.transact(lambda call: store.take_lookup_turn(call, asked))
    if known:
        return None if known == "null" else wire.loads(Town, known)
    await asyncio.sleep(wait_seconds)
    search = {"q": words, "format": "jsonv2", "limit": "1", "featureType": "settlement", "accept-language": "en"}
    town = _read_town((await fetch(address, SCHEDULER, query=search)).content, address)
    await errand.transact(lambda call: store.note_lookup(call.db, asked, wire.dumps(town)))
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
