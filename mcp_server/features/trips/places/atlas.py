"""The destinations that the household has, and the sample that every household has."""

from collections import Counter
from functools import cache, lru_cache
from pathlib import Path

from mcp_server.core import wire
from mcp_server.core.documents import Document
from mcp_server.core.store import Database, first, rows
from mcp_server.features.trips.places.osm import read_destination
from mcp_server.features.trips.places.venue import Destination
from mcp_server.spoken.lists import write_list
from mcp_server.spoken.words import counted, fold

SAMPLE = Path(__file__).with_name("napa.geojson")
_AROUND_A_NAME = frozenset({"the", "downtown", "valley", "area", "town", "city", "of", "region"})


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
