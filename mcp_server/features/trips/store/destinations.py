"""SQL for the household's destinations and look-ups of towns, and the sample that every household has."""

from collections import Counter
from functools import cache, lru_cache
from pathlib import Path

from mcp_server.core import wire
from mcp_server.core.call import Call
from mcp_server.core.importers import Document
from mcp_server.core.store import Database, first, rows
from mcp_server.features.trips.model.osm import read_destination
from mcp_server.features.trips.model.venue import Destination
from mcp_server.features.trips.settings import NOMINATIM
from mcp_server.spoken.lists import write_list
from mcp_server.spoken.words import counted, fold

SAMPLE = Path(__file__).parents[1] / "data/napa.geojson"
_AROUND_A_NAME = frozenset({"the", "downtown", "valley", "area", "town", "city", "of", "region"})
SECONDS_APART = 1
"""Nominatim's usage policy."""
REMEMBERED_SECONDS = 30 * 24 * 3600


@cache
def sample() -> Destination:
    return read_destination(Document(SAMPLE.name, SAMPLE.read_text(encoding="utf-8")))[0]


def regions(db: Database) -> dict[str, str]:
    """By the name of each destination. One that was imported hides a sample of its name."""
    own = dict(rows(db, "SELECT name, region FROM destinations ORDER BY name"))
    return own if fold(sample().name) in map(fold, own) else own | {sample().name: sample().region}


def name_of(db: Database, words: str) -> str | None:
    """ "Napa Valley" and "Napa, California" are Napa, but "Napa, Idaho" is not."""
    known, said = regions(db), fold(words)
    for name in sorted(known, key=len, reverse=True):
        if f" {fold(name)} " in f" {said} ":
            rest = set(said.replace(fold(name), "", 1).split()) - _AROUND_A_NAME
            if rest <= set(fold(known[name]).split()) or (not known[name] and fold(words.split(",")[0]) == fold(name)):
                return name
    return None


def get(db: Database, name: str) -> Destination:
    content = first(db, "SELECT content FROM destinations WHERE key = ?", fold(name))
    return _loaded(content) if content else sample()


def put(db: Database, destination: Destination) -> None:
    db.execute(
        "INSERT INTO destinations VALUES (?1, ?2, ?3, ?4) "
        "ON CONFLICT DO UPDATE SET name = ?2, region = ?3, content = ?4",
        (fold(destination.name), destination.name, destination.region, wire.dumps(destination)),
    )


def remove(db: Database, name: str) -> bool:
    """False of the sample, which is not in the store."""
    return bool(rows(db, "DELETE FROM destinations WHERE key = ? RETURNING key", fold(name)))


def contents(destination: Destination) -> str:
    kinds = Counter(venue.kind for venue in destination.venues)
    eating = f"{counted(kinds['food'], 'place')} to eat"
    return write_list([counted(kinds["hotel"], "hotel"), eating, counted(kinds["sight"], "sight")])


@lru_cache(1)
def _loaded(content: str) -> Destination:
    return wire.loads(Destination, content)


def take_lookup_turn(call: Call, asked: str) -> tuple[str | None, float, str]:
    """The answer that is remembered, or else how long to wait before asking, and where to ask."""
    call.db.execute("DELETE FROM destination_lookups WHERE at < ?", (call.steady_instant - REMEMBERED_SECONDS,))
    if known := first(call.db, "SELECT answer FROM destination_lookups WHERE asked = ?", asked):
        return known, 0, ""
    latest = first(call.db, "SELECT max(at) FROM destination_lookups WHERE at < ?", call.instant + 60) or 0
    turn = max(call.instant, latest + SECONDS_APART)
    call.db.execute("INSERT OR REPLACE INTO destination_lookups VALUES (?, ?, NULL)", (asked, turn))
    return None, turn - call.instant, NOMINATIM.get(call.db)


def note_lookup(db: Database, asked: str, answer: str | None) -> None:
    db.execute("UPDATE destination_lookups SET answer = ? WHERE asked = ?", (answer, asked))
