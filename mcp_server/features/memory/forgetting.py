"""Forgetting, which needs approval and leaves no trace of the words."""

import re
from collections.abc import Sequence

from mcp_server.core import ledger
from mcp_server.core.call import Call
from mcp_server.core.replies import Blank, Option, Question, Refusal, Reply, Step, ask
from mcp_server.core.tools import Text, tool
from mcp_server.features import people
from mcp_server.features.memory import loosening, medicine, shelf
from mcp_server.features.memory.asking import read_enquiry
from mcp_server.features.memory.claims import read_claims
from mcp_server.features.memory.facts import Fact
from mcp_server.features.memory.finding import by_words
from mcp_server.features.memory.grammar import evened, said_back
from mcp_server.features.memory.loosening import Lifting
from mcp_server.features.memory.showing import facts_about, known_names, view_of
from mcp_server.features.people import Person
from mcp_server.spoken.lists import write_list

MOST_CHOICES = 4
_PREAMBLE = re.compile(
    r"((everything|all|what) ((that )?(you know|i (said|told you)|you have) )?)?(about |that )?", re.I
)


@tool("Forget", "changes", card="memory")
def forget(call: Call, what: Text = "", fact_id: int | None = None) -> Reply:
    """Forget a fact, an allergy or diet, or a person, for good. It needs a person's approval and can't be undone.

    Args:
        what: The fact in a few words ("where the bike pump is", "Mia's peanut allergy"), or a person's name.
        fact_id: In place of `what`.
    """
    if fact_id is not None:
        return forget_fact(call, [shelf.fact_by_id(call.db, fact_id)])
    if not what:
        return ask(Question("What should I forget?", blank=Blank("text", "what", call.step)))
    words = _PREAMBLE.sub("", evened(what), count=1)
    if person := people.find_person(call.db, words):
        return _forget_person(call, person)
    if lifted := _restrictions_meant(call, words):
        return _forget_restrictions(call, lifted)
    found = by_words(words, shelf.all_facts(call.db))
    if not found:
        raise Refusal("I have nothing like that saved, so there's nothing to forget.", code="not_found")
    if len(found) == 1 or what.lower().startswith(("everything", "all ")):
        return forget_fact(call, found)
    found = found[:MOST_CHOICES]
    options = tuple(Option(fact.clause, Step("forget", {"fact_id": fact.id})) for fact in found)
    names = [said_back(fact.subject) for fact in found]
    names = names if len(set(names)) == len(names) else [fact.clause for fact in found]
    return ask(Question(f"Which one: {write_list(names, 'or')}?", options), view=view_of(found))


def forget_fact(call: Call, facts: Sequence[Fact]) -> Reply:
    loosening.require(call, "forget", [f"that {fact.clause}" for fact in facts], [fact.sentence for fact in facts])
    return _erase(call, facts, [])


def _forget_restrictions(call: Call, lifted: Sequence[Lifting]) -> Reply:
    loosening.require(call, "forget", [each.name for each in lifted], losing=(each.restriction for each in lifted))
    loosening.carry_out(call, lifted)
    # "I'm allergic to eggs" named nobody, and "veggie" is stored as "vegetarian", so the name and the thing each count.
    return _erase(call, [], [phrase for each in lifted for phrase in (each.person.name, each.restriction.what)])


def _forget_person(call: Call, person: Person) -> Reply:
    facts = facts_about(person.name, shelf.all_facts(call.db))
    held = [people.name_of(person.name, each) for each in person.restrictions]
    grave = person.having(*people.MEDICAL)
    action = f"everything about {person.name}"
    action += f", even that {people.describe(person.name, grave)}" if grave else ""
    loosening.require(call, "forget", [action], [person.name, *held, *(fact.sentence for fact in facts)], losing=grave)
    people.remove(call.db, person)
    return _erase(call, facts, [person.name, f"{person.name}'s", *(each.what for each in person.restrictions)])


def _erase(call: Call, facts: Sequence[Fact], phrases: Sequence[str]) -> Reply:
    question = next(filter(None, (medicine.offer_to_cancel(call, fact) for fact in facts)), None)
    for fact in facts:
        shelf.drop(call.db, fact)
    # The subject also finds what this fact once replaced, and the questions that were asked about it.
    subjects = [re.sub(r"^(the|my|our|an?) ", "", fact.subject) for fact in facts]
    ledger.erase_mentions(call, [*phrases, *subjects, *(fact.text for fact in facts)])
    return Reply("Done. I've forgotten it.", question=question, private=True)


def _restrictions_meant(call: Call, words: str) -> list[Lifting]:
    claims, _ = read_claims(words, known_names(call))
    found = [
        lifting
        for claim in claims
        if (person := people.find_person(call.db, claim.who.name))
        for lifting in loosening.liftings(person, claim.kinds, claim.what)
    ]
    if claims or not (enquiry := read_enquiry(words, people.everyone(call.db))) or enquiry.strangers:
        return found
    return [
        lifting
        for person in enquiry.people or people.everyone(call.db)
        for lifting in loosening.liftings(person, enquiry.kinds, enquiry.what)
    ]
