"""The household's people, and what each cannot or will not eat. `memory` is how they are told to Trivet."""

from collections.abc import Iterator
from pathlib import Path

from mcp_server.core.call import Call
from mcp_server.core.feature import Feature
from mcp_server.core.store import rows
from mcp_server.features.people.person import SOMEONE, Person, Restriction, RestrictionLearnt
from mcp_server.features.people.shelf import check_household, eaters, everyone, find_person, meet, restrict

__all__ = [
    "FEATURE",
    "Person",
    "Restriction",
    "RestrictionLearnt",
    "check_household",
    "eaters",
    "everyone",
    "find_person",
    "meet",
    "restrict",
]


def _vocabulary(call: Call) -> Iterator[tuple[str, str]]:
    return (("person", name) for (name,) in rows(call.db, "SELECT name FROM people WHERE name != ?", SOMEONE))


def _demo(call: Call) -> None:
    restrict(call, meet(call.db, "Mia", "daughter"), Restriction("allergy", "peanuts"))
    restrict(call, meet(call.db, "Leo", "son"), Restriction("dislike", "mushrooms"))
    meet(call.db, "Grandpa")


FEATURE = Feature(Path(__file__).parent, vocabulary=_vocabulary, demo=_demo)
