"""Being asked."""

import re
from collections.abc import Sequence
from dataclasses import replace

from mcp_server.core import embeddings
from mcp_server.core.call import Call, Commit, Errand
from mcp_server.core.replies import Reply, Step, sentences
from mcp_server.core.secrecy import names_a_secret
from mcp_server.core.tools import Text, tool
from mcp_server.features import people
from mcp_server.features.memory import asking, finding, medicine, secret_facts, shelf
from mcp_server.features.memory.facts import Fact, whose_condition
from mcp_server.features.memory.grammar import evened
from mcp_server.features.memory.keywords import keyword_set, keywords
from mcp_server.features.memory.showing import about_a_fact, facts_about, known_names, view, view_of
from mcp_server.spoken.lists import write_list
from mcp_server.spoken.words import counted

MOST_SAID = 3
_A_PERSON = re.compile(r"(?:.*\babout |who is )?(.+)", re.I)


@tool("Recall", "reads", card="memory")
async def recall(errand: Errand, question: Text = "") -> Commit:
    """Look up what the household has told Trivet: allergies, diets, dislikes, medicines, where things are, and notes.

    Args:
        question: In plain words ("where is the spare key", "who is allergic to eggs"), or a name. Leave it out for all.
    """
    question = evened(question)

    def candidates(call: Call) -> list[finding.Comparison]:
        if _from_words(call, question):
            return []
        return finding.comparisons(question, secret_facts.searchable(call), known_names(call), call.now)

    compared = await errand.transact(candidates)
    texts = [text for each in compared for text in (each.asked, each.held)]
    vectors = await embeddings.embed(errand.models, texts) if texts else None
    closest = finding.by_meaning(compared, vectors) if vectors else []

    def commit(call: Call) -> Reply:
        reply = _from_words(call, question)
        if not reply and closest and closest[0] in secret_facts.searchable(call):
            _require_leave(call, closest[:1])
            reply = about_a_fact(closest[0], f"The closest I have is that {closest[0].clause}.")
        if not reply and names_a_secret(question) and not call.caller.may_let_in:
            return Reply(secret_facts.ONLY_AT_HOME, {"found": False}, view=view_of([]))
        if not reply:
            return Reply("I don't know. I have nothing saved that fits.", {"found": False}, view=view_of([]))
        return replace(reply, data={"found": True})

    return commit


def _from_words(call: Call, question: str) -> Reply | None:
    everyone, facts = people.everyone(call.db), [*secret_facts.searchable(call), *medicine.as_facts(call)]
    if not question:
        return _overview(everyone, secret_facts.listed(call, facts))
    if (named := _A_PERSON.fullmatch(question)) and (person := people.find_person(call.db, named[1])):
        return _profile(person, secret_facts.listed(call, facts))
    found = finding.by_words(question, facts) or finding.by_words(_with_names(question, everyone), facts)
    if not names_a_secret(question):  # "the garage" is no reason to read out its code with the rest
        found = [fact for fact in found if not fact.is_secret] or found
    enquiry = asking.read_enquiry(question, everyone)
    if enquiry and not (enquiry.strangers and found):
        theirs = [fact for fact in found if set(enquiry.people) <= set(asking.people_in(fact.text, everyone))]
        notes = [fact.sentence for fact in theirs if fact.kind == "note" and "allerg" in fact.text.lower()][:1]
        shown = view(person=enquiry.people[0].name if len(enquiry.people) == 1 else "")
        return Reply(sentences(asking.answer(enquiry, everyone), *notes), view=shown)
    _require_leave(call, found)
    if found and all(fact.kind == "medicine" for fact in found):
        only = {"person": found[0].person, "drug": found[0].subject} if len(found) == 1 else {}
        return Reply(_read_out(found), view=Step("get_medicines", only))
    if len(found) == 1:
        return about_a_fact(found[0], found[0].sentence)
    if not found:
        return _disliked(question, everyone)
    return Reply(_read_out(found), view=view_of(found), private=any(fact.is_secret for fact in found))


def _require_leave(call: Call, found: Sequence[Fact]) -> None:
    if any(fact.is_secret for fact in found):
        secret_facts.require(call, secret_facts.HEARING)


def _disliked(question: str, everyone: list[people.Person]) -> Reply | None:
    """ "Does Tom like olives" has an answer only if he is known not to."""
    asked = re.fullmatch(r"does (.+?) (?:like|eat|enjoy) (.+)", question, re.I)
    if not asked or len(named := asking.people_in(asked[1], everyone)) != 1:
        return None
    person = named[0]
    held = asking.bearing_on(asked[2], person)
    return Reply(f"{people.describe(person.name, held)}.", view=view(person=person.name)) if held else None


def _with_names(question: str, everyone: list[people.Person]) -> str:
    """ "My daughter's birthday" is "Mia's birthday"."""
    for person in everyone:
        if person.relation and sum(other.relation == person.relation for other in everyone) == 1:
            question = re.sub(rf"\b(my|our) {re.escape(person.relation)}\b", person.name.replace("\\", ""), question)
    return question


def _profile(person: people.Person, facts: list[Fact]) -> Reply:
    said = sentences(
        f"{person.name} is your {person.relation}." if person.relation else "",
        f"{people.describe(person.name, person.restrictions)}." if person.restrictions else "",
        _read_out(facts_about(person.name, facts)),
    )
    return Reply(said or f"I have nothing saved about {person.name}.", view=view(person=person.name))


def _overview(everyone: list[people.Person], facts: list[Fact]) -> Reply:
    known = [*(person.name for person in everyone), *([counted(len(facts), "fact")] if facts else [])]
    speech = f"I know about {write_list(known)}." if known else "You haven't told me anything to remember yet."
    return Reply(speech if everyone or not facts else _read_out(facts), view=Step("get_memory"))


def _read_out(facts: list[Fact]) -> str:
    """Medicines are never left unsaid."""
    said = [fact for at, fact in enumerate(facts) if at < MOST_SAID or fact.kind == "medicine"]
    more = len(facts) - len(said)
    return sentences(*(fact.sentence for fact in said), f"And {more} more." if more else "")


def health_of(call: Call, person: people.Person) -> list[Fact]:
    """Their illnesses."""
    facts = facts_about(person.name, [fact for fact in shelf.all_facts(call.db) if not fact.is_secret])
    return [fact for fact in facts if (who := whose_condition(fact)) and who.name == person.name]


def places_of(call: Call, things: Sequence[str]) -> list[Fact]:
    """Where any of these things is kept, whoever's it is."""
    wanted = [set(keywords(thing)) for thing in things]
    facts = [fact for fact in shelf.all_facts(call.db) if not fact.is_secret]
    return [fact for words in wanted for fact in facts if words <= keyword_set(fact.text)]
