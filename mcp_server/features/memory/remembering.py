"""Being told something."""

from dataclasses import replace

from mcp_server.core import approvals
from mcp_server.core.call import Call
from mcp_server.core.callers import PEOPLE
from mcp_server.core.replies import Blank, Context, Question, Refusal, Reply, Step, ask, sentences, yes_or_no
from mcp_server.core.store import atomic
from mcp_server.core.tools import Name, Text, tool
from mcp_server.features import people
from mcp_server.features.memory import facts, learning, medicine, secret_facts, shelf
from mcp_server.features.memory.facts import Fact
from mcp_server.features.memory.grammar import Who, read_who, said_back
from mcp_server.features.memory.keywords import keywords
from mcp_server.features.memory.showing import about_a_fact, known_names, view, view_of
from mcp_server.features.memory.telling import Telling, about, is_a_liking, opening_pronoun, read_telling
from mcp_server.features.people import SOMEONE
from mcp_server.spoken.lists import write_list
from mcp_server.spoken.words import fold

_SIGNS_OF_ALLERGY = ("allerg", "intoler", "anaphyla", "can not eat")
_UNREAD_ALLERGY = (
    "That is only a note, and I won't check food against it. For that, say the name, is allergic to, and the food."
)


@tool("Remember", "changes", card="memory")
def remember(call: Call, sentence: Text = "", speaker: Name = "") -> Reply:
    """Save a lasting fact: an allergy, diet or dislike, a medicine, where something is kept, or any other note.

    A correction replaces the old fact. Allergies only add up: denying one needs a person's approval. Not for reminders.

    Args:
        sentence: One plain statement that names who or what it is about: "Mia is allergic to peanuts and sesame".
        speaker: Who "I" is, if the sentence says "I".
    """
    if not sentence:
        return ask(Question("What should I remember?", blank=Blank("statement", "sentence", call.step)))
    telling = read_telling(sentence, call.now, known_names(call))
    if not telling.claims and not (telling.fact and keywords(telling.fact.text)):
        raise Refusal("I found nothing to remember in that. Tell me in a whole sentence.", code="invalid")
    named = _named(call, telling, speaker)
    before = people.everyone(call.db)
    said = learning.add(call, named.claims)
    if named.claims != telling.claims and call.caller.is_person:
        learning.name_the_speaker(
            call, [claim for claim in telling.claims if claim.holds and claim.who.name == SOMEONE]
        )
    try:
        with atomic(call.db):
            # After a yes, what was added has been said once already, and is no longer the whole story.
            said = [*([] if call.approved else said), *learning.loosen(call, named.claims)]
    except approvals.ApprovalNeeded as needed:
        if people.everyone(call.db) == before:
            raise
        # "Allergic to sesame, not peanuts": the new allergy must bind at once, whatever becomes of the old one.
        proposal = approvals.propose(call, needed)
        return replace(proposal, statement=sentences(*said, proposal.statement), did=_did(named))
    reply = _keep(call, named) if named.fact else _about_people(call, named)
    if not named.claims:
        return reply
    opening = "Saved." if any(claim.holds for claim in named.claims) and call.approved is None else "Okay."
    rest = reply.statement.removeprefix("Saved. ")
    return replace(reply, statement=sentences(opening, *said, rest), did=_did(named))


@tool("Offer to remember", "reads", roles=PEOPLE)
def offer_to_remember(call: Call, sentence: Text) -> Reply:
    """Ask whether a remark was meant to be kept."""
    return ask(yes_or_no(f"Shall I remember that {said_back(sentence)}?", Step("remember", {"sentence": sentence})))


@tool("Amend", "changes", card="memory", roles=PEOPLE)
def amend_memory(call: Call, sentence: Text = "", subject: Text = "", fact_id: int | None = None) -> Reply:
    """Follow up what was just said of `subject`: "actually it's in the shed" or, with no sentence, "forget that"."""
    if sentence:
        return call.run(Step("remember", {"sentence": _in_full(call, sentence, subject, fact_id)}))
    return call.run(Step("undo_change") if fact_id is None else Step("forget", {"fact_id": fact_id}))


def store_fact(call: Call, fact: Fact, replaced: list[Fact]) -> Reply:
    if fact.is_secret or any(each.is_secret for each in replaced):
        return _store_secret(call, fact, replaced)
    old = replaced[0] if replaced else None
    if old and fold(old.text) == fold(fact.text):
        return about_a_fact(old, f"I already have that: {old.clause}.")
    if (ill := facts.whose_condition(fact)) and ill.name != SOMEONE:
        people.meet(call.db, ill.name, ill.relation)  # so that a cry for help which names them finds it
    stored = shelf.keep(call, fact, replaced)
    speech = f"Updated. {stored.sentence} That replaces {_superseded(replaced, stored)}." if old else ""
    reply = about_a_fact(stored, speech or f"Saved. {stored.sentence}")
    return replace(reply, did=f"remembering that {stored.clause}")


def _store_secret(call: Call, fact: Fact, replaced: list[Fact]) -> Reply:
    """The old value is never said, and a guess at it is answered the same, right or wrong."""
    if replaced and not call.caller.is_person:
        secret_facts.require(call, secret_facts.CHANGING)
    alike = (old for old in shelf.all_facts(call.db) if facts.same_subject(old.subject, fact.subject))
    if any(old.is_secret for old in (*replaced, *alike)):
        secret_facts.require(call, secret_facts.CHANGING)
    stored = shelf.keep(call, fact, replaced)
    if call.caller.may_let_in:
        speech = f"Updated. {stored.sentence} That replaces the old one." if replaced else f"Saved. {stored.sentence}"
        reply = about_a_fact(stored, speech)
    else:
        reply = Reply(f"Saved. {secret_facts.ONLY_AT_HOME}", view=view_of([]))
    return replace(reply, did="remembering that", private=True, undo="even_if_private")


def _in_full(call: Call, sentence: str, subject: str, fact_id: int | None) -> str:
    """ "She" is the person last spoken of, even as an owner; "it" is the thing."""
    fact = None if fact_id is None else shelf.fact_by_id(call.db, fact_id)
    pronoun = opening_pronoun(sentence)
    if fact and pronoun in ("it", "they"):
        return about(subject, sentence)
    owner = subject.partition("'s")[0]
    if pronoun == "it" or not (people.find_person(call.db, owner) or (fact and owner.istitle())):
        raise Refusal("I'm not sure who or what you mean. Say it again with the name.", code="invalid")
    return about(owner, sentence)


def _keep(call: Call, telling: Telling) -> Reply:
    fact = telling.fact
    assert fact is not None
    if fact.kind == "medicine":
        return medicine.tell(call, fact)
    reply = store_fact(
        call, fact, facts.replaced_by(fact, shelf.all_facts(call.db), call.now, corrects=telling.corrects)
    )
    is_unread = fact.kind == "note" and not telling.claims and any(w in fact.text.lower() for w in _SIGNS_OF_ALLERGY)
    return replace(reply, statement=sentences(reply.statement, _UNREAD_ALLERGY)) if is_unread else reply


def _about_people(call: Call, telling: Telling) -> Reply:
    names = list(dict.fromkeys(claim.who.name for claim in telling.claims))
    is_nameless = call.caller.is_person and any(claim.holds and claim.who.name == SOMEONE for claim in telling.claims)
    question = Question("Who's speaking?", blank=Blank("speaker", "speaker", call.step)) if is_nameless else None
    context = Context("remembering", arguments={"subject": names[0]}) if len(names) == 1 else None
    return Reply("", question=question, view=view(person=names[0] if len(names) == 1 else ""), context=context)


def _named(call: Call, telling: Telling, speaker: str) -> Telling:
    """With "I" replaced by the speaker and "my daughter" by Mia, where those are known."""
    if speaker and not read_who(speaker, known_names(call)):
        raise Refusal(f"{speaker} doesn't sound like a name.", code="invalid")

    def resolved(who: Who) -> Who:
        who = read_who(speaker, known_names(call)) or who if who.name == SOMEONE else who
        person = people.find_person(call.db, who.name)
        return replace(who, name=person.name) if person else who

    return replace(telling, claims=tuple(replace(claim, who=resolved(claim.who)) for claim in telling.claims))


def _did(telling: Telling) -> str:
    names = dict.fromkeys(claim.who.name for claim in telling.claims if not is_a_liking(claim))
    return f"what you told me about {write_list(names)}" if names else "remembering that"


def _superseded(replaced: list[Fact], new: Fact) -> str:
    return write_list(
        f"'{said_back(old.detail if old.detail not in ('', new.detail) else old.text)}'" for old in replaced
    )
