"""Changing people and facts from a form. The same rules hold as for what is said."""

import re
from dataclasses import replace
from typing import Annotated

from pydantic import Field

from mcp_server.core.call import Call
from mcp_server.core.callers import PEOPLE
from mcp_server.core.replies import Refusal, Reply, sentences
from mcp_server.core.tools import Name, Text, tool
from mcp_server.features import food, people
from mcp_server.features.memory import learning, loosening, shelf
from mcp_server.features.memory.facts import read_fact
from mcp_server.features.memory.grammar import evened
from mcp_server.features.memory.loosening import Lifting
from mcp_server.features.memory.remembering import store_fact
from mcp_server.features.memory.showing import known_names, view
from mcp_server.features.memory.telling import claims_in, frames_in
from mcp_server.features.people import Person, Restriction
from mcp_server.spoken.lists import write_list

Names = Annotated[list[Name], Field(max_length=50)]


@tool("Add or edit a person", "changes", card="memory", roles=PEOPLE)
def edit_person(
    call: Call,
    name: Name,
    new_name: Name = "",
    relation: Name = "",
    allergies: Names | None = None,
    intolerances: Names | None = None,
    diets: Names | None = None,
    dislikes: Names | None = None,
) -> Reply:
    """Add a person or change one. Each list given replaces the old one; dropping an allergy needs approval."""
    if not people.person_key(name):
        raise Refusal("A person needs a name.", code="invalid")
    person = people.meet(call.db, name, relation.lower())
    lists = zip(people.KINDS, (allergies, intolerances, diets, dislikes), strict=True)
    given = {kind: whats for kind, whats in lists if whats is not None}
    wanted = [_restriction(kind, what) for kind, whats in given.items() for what in whats if what]
    kept = {(each.kind, each.covers) for each in wanted}
    lifted = [Lifting(person, each) for each in person.having(*given) if (each.kind, each.covers) not in kept]
    loosening.lift(call, lifted)
    if new_name:
        _rename(call, person, new_name)
    said = learning.restrict(call, people.reread(call.db, person.id), wanted)
    person = people.reread(call.db, person.id)
    removed = f"I've removed {write_list(each.name for each in lifted)}." if lifted else ""
    speech = sentences(f"Saved {person.name}.", *said, removed)
    return Reply(speech, view=view(person=person.name), did=f"the change to {person.name}")


@tool("Edit a fact", "changes", card="memory", roles=PEOPLE)
def edit_fact(call: Call, fact_id: int, text: Text) -> Reply:
    """Reword one saved fact."""
    old = shelf.fact_by_id(call.db, fact_id)
    known = known_names(call)
    fact = read_fact(evened(text), call.now, known)
    if not fact.text or any(claim.holds for frame in frames_in(call, text) for claim in claims_in(frame, known)):
        raise Refusal("A fact needs some words, and allergies and diets go under the person.", code="invalid")
    if fact.kind == "medicine":
        raise Refusal("That is a medicine. Add it under Medicine, where it can have reminders.", code="invalid")
    return store_fact(call, fact, [old])


def _restriction(kind: people.Kind, what: str) -> Restriction:
    return Restriction(kind, (kind == "diet" and food.read_diet(what)) or what.lower())


def _rename(call: Call, person: Person, name: str) -> None:
    if not people.person_key(name):
        raise Refusal("A person needs a name.", code="invalid")
    if (other := people.find_person(call.db, name)) and other.id != person.id:
        raise Refusal(f"There is already someone called {other.name}.", code="conflict")
    people.rename(call, person, name)

    def renamed(text: str) -> str:
        return re.sub(rf"\b{re.escape(person.name)}\b", lambda _: name, text)

    for fact in reversed(shelf.all_facts(call.db)):
        if (text := renamed(fact.text)) != fact.text:
            new = replace(fact, text=text, subject=renamed(fact.subject), person=renamed(fact.person))
            shelf.keep(call, new, [fact])
