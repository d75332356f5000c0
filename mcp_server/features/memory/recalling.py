"""Being asked."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Literal

from mcp_server.core import embeddings
from mcp_server.core.call import Call, Commit, Errand
from mcp_server.core.replies import Reply, Step, sentences
from mcp_server.core.secrecy import names_a_secret
from mcp_server.core.tools import Name, Text, tool
from mcp_server.features import people
from mcp_server.features.memory import asking, finding, medicine, secret_facts, shelf
from mcp_server.features.memory.facts import Fact, whose_condition
from mcp_server.features.memory.grammar import evened
from mcp_server.features.memory.keywords import keyword_set, keywords
from mcp_server.features.memory.remembering import Names
from mcp_server.features.memory.showing import about_a_fact, facts_about, known_names, view, view_of
from mcp_server.features.memory.telling import Sort, frames_in
from mcp_server.spoken.lists import write_list
from mcp_server.spoken.words import counted

MOST_SAID = 3


@dataclass(frozen=True)
class _Sought:
    question: str
    kind: str
    who: Sequence[str]
    food: str
    topic: str


@tool("Recall", "reads", card="memory")
async def recall(
    errand: Errand,
    question: Text = "",
    kind: Literal[Sort, "place"] | None = None,
    who: Names | None = None,
    food: Name = "",
    topic: Text = "",
) -> Commit:
    """Look up what the household has told Trivet: allergies, diets, dislikes, medicines, where things are, and notes.

    Args:
        question: In plain words ("where is the spare key", "who is allergic to eggs"), or a name. Leave it out for all.
        kind: In place of a question: what is asked of `who`, or of everyone.
        who: People's names.
        food: Only what bears on this food or diet.
        topic: The thing that is asked about: "spare key".
    """
    question = evened(question or topic)
    sought = _Sought(question, kind or "", who or (), food, topic)
    if question and not (kind or who or topic):
        sought = await errand.transact(lambda call: _read(call, question))

    def candidates(call: Call) -> list[finding.Comparison]:
        if _from_words(call, sought):
            return []
        return finding.comparisons(question, secret_facts.searchable(call), known_names(call), call.now)

    compared = await errand.transact(candidates)
    texts = [text for each in compared for text in (each.asked, each.held)]
    vectors = await embeddings.embed(errand.models, texts) if texts else None
    closest = finding.by_meaning(compared, vectors) if vectors else []

    def commit(call: Call) -> Reply:
        reply = _from_words(call, sought)
        if not reply and closest and closest[0] in secret_facts.searchable(call):
            _require_leave(call, closest[:1])
            reply = about_a_fact(closest[0], f"The closest I have is that {closest[0].clause}.")
        if not reply and names_a_secret(question) and not call.caller.may_let_in:
            return Reply(secret_facts.ONLY_AT_HOME, {"found": False}, view=view_of([]))
        if not reply:
            return Reply("I don't know. I have nothing saved that fits.", {"found": False}, view=view_of([]))
        return replace(reply, data={"found": True})

    return commit


def _read(call: Call, question: str) -> _Sought:
    frame = next(frames_in(call, question), None)
    if people.find_person(call.db, question):
        return _Sought("", "", [question], "", "")
    if not frame or frame.intent != "memory.recall":
        return _Sought(question, "", (), "", "")
    kind, foods = frame.label.partition("/")[2], [*frame.said("food"), *frame.said("diet")]
    words = "" if kind in ("person", "all") else question
    return _Sought(words, kind, frame.said("person"), " and ".join(foods), " ".join(frame.said("topic")))


def _from_words(call: Call, sought: _Sought) -> Reply | None:
    """With each name that nobody has taken for the one that it sounds like."""
    everyone = people.everyone(call.db)
    taken = [(each, "") if asking.people_in(each, everyone) else people.taken_for(call, each) for each in sought.who]
    question = sought.question
    for heard, (name, _) in zip(sought.who, taken, strict=True):
        question = question.replace(heard, name)
    reply = _as_named(call, replace(sought, question=question, who=[name for name, _ in taken]))
    if reply is None:
        return _as_named(call, sought) if question != sought.question else None
    return replace(reply, statement=sentences(*(said for _, said in taken), reply.statement))


def _as_named(call: Call, sought: _Sought) -> Reply | None:
    everyone, facts = people.everyone(call.db), [*secret_facts.searchable(call), *medicine.as_facts(call)]
    if sought.kind in asking.KINDS_MEANT:
        return _restrictions(asking.enquiry_of(sought.kind, sought.who, sought.food, everyone), everyone, facts)
    if not (sought.question or sought.who):
        return _overview(everyone, secret_facts.listed(call, facts))
    if not sought.question and len(named := asking.people_in(" ".join(sought.who), everyone)) == 1:
        return _profile(named[0], secret_facts.listed(call, facts))
    question = sought.question or " ".join(sought.who)
    wordings = (each for words in (question, _gist(sought)) for each in (words, _with_names(words, everyone)))
    found = next(filter(None, (finding.by_words(words, facts) for words in wordings)), [])
    if not names_a_secret(question):  # "the garage" is no reason to read out its code with the rest
        found = [fact for fact in found if not fact.is_secret] or found
    _require_leave(call, found)
    if found and all(fact.kind == "medicine" for fact in found):
        only = {"person": found[0].person, "drug": found[0].subject} if len(found) == 1 else {}
        return Reply(_read_out(found), view=Step("get_medicines", only))
    if len(found) == 1:
        return about_a_fact(found[0], found[0].sentence)
    if not found:
        return None
    return Reply(_read_out(found), view=view_of(found), private=any(fact.is_secret for fact in found))


def _gist(sought: _Sought) -> str:
    """The question without its asides. One further word is no aside: "the dog's name" is not "the dog"."""
    is_mine = f"my {sought.topic}".lower() in sought.question.lower() and not sought.who
    gist = " ".join(["my"] * is_mine + [*sought.who, sought.topic])
    if sought.topic and sought.kind == "place":
        return f"where is {gist}"
    return gist if sought.topic and len(keyword_set(sought.question) - keyword_set(gist)) > 1 else ""


def _require_leave(call: Call, found: Sequence[Fact]) -> None:
    if any(fact.is_secret for fact in found):
        secret_facts.require(call, secret_facts.HEARING)


def _restrictions(enquiry: asking.Enquiry, everyone: list[people.Person], facts: list[Fact]) -> Reply:
    """With any allergy that is only in a note."""
    noted = [fact for fact in facts if fact.kind == "note" and not fact.is_secret and "allerg" in fact.text.lower()]
    names = [*(person.name for person in enquiry.people), *enquiry.strangers]
    theirs = [fact for name in names for fact in facts_about(name, noted)] if names else noted
    notes = [fact.sentence for fact in theirs[:1] if enquiry.noun != "dislike"]
    shown = view(person=enquiry.people[0].name if len(enquiry.people) == 1 else "")
    return Reply(sentences(asking.answer(enquiry, everyone), *notes), view=shown)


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
