"""The household's people, and what each cannot or will not eat. `memory` is how they are told to Trivet."""

from collections.abc import Iterator
from pathlib import Path

from mcp_server.core.call import Call
from mcp_server.core.feature import BriefingLine, Feature, Rank
from mcp_server.core.names import NameSettled
from mcp_server.core.replies import sentences
from mcp_server.core.undo import Loss, Row, RowRestored
from mcp_server.features.people.names import (
    UNLIKE,
    is_familiar,
    known_person_meant,
    learn_hearing,
    on_settled,
    person_meant,
    person_written,
    taken_for,
)
from mcp_server.features.people.person import (
    COELIAC,
    KIN,
    KINDS,
    MEDICAL,
    SOMEONE,
    Kind,
    Person,
    PersonRenamed,
    Restriction,
    RestrictionLearnt,
    as_a_name,
    describe,
    name_of,
    person_key,
)
from mcp_server.features.people.shelf import (
    add_hearing,
    check_household,
    drop_hearing,
    eaters,
    everyone,
    find_person,
    learnt_since,
    lift,
    meet,
    merge,
    remove,
    rename,
    reread,
    restrict,
)

__all__ = [
    "COELIAC",
    "FEATURE",
    "KIN",
    "KINDS",
    "MEDICAL",
    "SOMEONE",
    "UNLIKE",
    "Kind",
    "Person",
    "PersonRenamed",
    "Restriction",
    "RestrictionLearnt",
    "add_hearing",
    "as_a_name",
    "check_household",
    "describe",
    "drop_hearing",
    "eaters",
    "everyone",
    "find_person",
    "is_familiar",
    "known_person_meant",
    "learn_hearing",
    "lift",
    "meet",
    "merge",
    "name_of",
    "person_key",
    "person_meant",
    "person_written",
    "remove",
    "rename",
    "reread",
    "restrict",
    "taken_for",
]

NEWS_SECONDS = 3 * 24 * 3600
"""A new allergy leads the briefing for this long, so that the whole household hears of it."""


def _vocabulary(call: Call) -> Iterator[tuple[str, str] | tuple[str, str, str]]:
    for person in everyone(call.db):
        if person.name != SOMEONE:
            yield "person", person.name
            yield from (("person", person.name, heard) for heard in person.hearings)


def _briefing(call: Call) -> Iterator[BriefingLine]:
    for person_id in sorted(learnt_since(call.db, call.instant - NEWS_SECONDS)):
        person = reread(call.db, person_id)
        yield BriefingLine(Rank.HEALTH, f"{describe(person.name, person.having(*MEDICAL))}.")


def _guard(call: Call, row: Row, restored: Row | None) -> Loss | None:
    restriction = Restriction(row["kind"], row["what"])
    if restriction.is_guarded(from_person=call.caller.is_person):
        name = name_of(reread(call.db, row["person"]).name, restriction)
        return Loss(f"remove {name}", needs_pin=restriction.kind in MEDICAL)
    return None


def _on_restored(call: Call, event: RowRestored) -> str | None:
    """An allergy that comes back bears on the meals planned meanwhile, just as a new one does."""
    if event.table != "restrictions" or event.row["kind"] == "dislike":
        return None
    person = reread(call.db, event.row["person"])
    return sentences(
        f"{describe(person.name, person.having(event.row['kind']))}.", *call.emit(RestrictionLearnt(person))
    )


def _demo(call: Call) -> None:
    restrict(call, meet(call.db, "Mia", "daughter"), Restriction("allergy", "peanuts"))
    restrict(call, meet(call.db, "Leo", "son"), Restriction("dislike", "mushrooms"))
    meet(call.db, "Grandpa")


FEATURE = Feature(
    Path(__file__).parent,
    vocabulary=_vocabulary,
    briefing=_briefing,
    demo=_demo,
    guards={"restrictions": _guard},
    handlers={RowRestored: _on_restored, NameSettled: on_settled},
)
