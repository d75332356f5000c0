"""Tools that spell the name of a person or a medicine, and put it right."""

import re
from collections.abc import Sequence
from dataclasses import replace
from difflib import SequenceMatcher

from mcp_server.core import dialogue, names
from mcp_server.core.call import Call
from mcp_server.core.callers import PEOPLE
from mcp_server.core.replies import Blank, Question, Refusal, Reply, Step, ask, sentences, yes_or_no
from mcp_server.core.tools import Name, Text, tool
from mcp_server.features import people
from mcp_server.features.medicine import store
from mcp_server.features.medicine.model import drugs
from mcp_server.features.medicine.model.medicine import Medicine
from mcp_server.features.medicine.service import allergies
from mcp_server.features.medicine.service.names import as_known, learn_hearing, word_of_doubles
from mcp_server.features.medicine.speech import takes
from mcp_server.features.memory.store import all_facts, keep
from mcp_server.features.memory.tools.additions import Names
from mcp_server.features.memory.views import view
from mcp_server.spoken.letters import read_correction, write_letters
from mcp_server.spoken.phonetics import distance
from mcp_server.spoken.words import fold


@tool("Spell a name", "reads", roles=PEOPLE)
def spell_name(call: Call, name: Name = "", among: Names | None = None) -> Reply:
    """Spell the name of a person or a medicine as it is saved, or else those `among` which have just been."""
    found = [_saved_as(call, each) for each in ([name] if name else _still_saved(call, among))]
    if not found:
        raise Refusal("Tell me which name to spell.", code="invalid")
    said = sentences(*(f"{each} is spelt {write_letters(each)}." for each in found))
    return Reply(said, question=dialogue.open_question(call), more_contexts=names.open_to_correction(found))


@tool("Correct a name", "changes", card="memory", roles=PEOPLE)
def correct_name(
    call: Call,
    name: Name = "",
    to: Text = "",
    among: Names | None = None,
    medicine_id: int | None = None,
    sure: bool = False,
) -> Reply:
    """Put right the name of a person or a medicine. Giving a person another's name makes them one, and loses nothing.

    Args:
        name: As it is saved.
        to: The right name, whole or letter by letter.
        among: In place of `name`: it is whichever of these is most like the right one.
        medicine_id: In place of `name`.
        sure: Do not ask first.
    """
    if not to:
        question = Question("How is the name spelt?", blank=Blank("name_or_letters", "to", call.step))
        return ask(question) if among or _is_lately_named(call, name) else names.ask_about_another(question)
    told = read_correction(to)
    new = told.name if told and not (sure or medicine_id) else to
    if not people.person_key(new) or len(new) > 80 or not (told or sure or medicine_id):
        raise Refusal("I couldn't make out a name in that, so I've changed nothing.", code="invalid")
    chosen = [each for each in store.medicines(call.db) if each.id == medicine_id]
    old = chosen[0].drug if chosen else _saved_as(call, name or _most_like(new, _still_saved(call, among)))
    person = None if chosen else people.find_person(call.db, old)
    new = people.as_a_name(new) if person else new
    other = people.find_person(call.db, new) if person else None
    other = None if other and person and other.id == person.id else other
    if not (sure or chosen) and (
        prompt := _doubt(
            old, new, other, is_fresh=not name, is_spelt=bool(told and told.is_spelt), is_spoken=call.is_spoken
        )
    ):
        again = Step("correct_name", {"name": old, "to": other.name if other else new, "sure": True})
        return ask(yes_or_no(prompt, again))
    if person:
        reply = _of_a_person(call, person, new, other, was_heard=not name or _is_lately_named(call, old))
    else:
        reply = _of_a_drug(call, chosen or [e for e in store.medicines(call.db) if e.drug == old], new)
    now = other.name if other else new
    # The old name stays among them, since this change may be taken back.
    contexts = names.open_to_correction([*dict.fromkeys([*_still_saved(call, among), old, *([] if other else [now])])])
    return replace(reply, question=_unanswered(call), more_contexts=contexts, did=f"changing {old} to {now}")


def rename(call: Call, person: people.Person, name: str) -> None:
    """In the facts too. If it puts right a name that has just been heard, that hearing is remembered."""
    people.rename(call, person, name)
    _rename_in_facts(call, person.name, name)
    if _is_lately_named(call, person.name):
        people.learn_hearing(call, people.reread(call.db, person.id), person.name)


def merge_question(person: people.Person, other: people.Person) -> Question:
    step = Step("correct_name", {"name": person.name, "to": other.name, "sure": True})
    return yes_or_no(_merge_prompt(person.name, other.name), step)


def _merge_prompt(name: str, other: str) -> str:
    return f"There is already someone called {other}. Shall I make {name} and {other} one person?"


def _doubt(old: str, new: str, other: people.Person | None, *, is_fresh: bool, is_spelt: bool, is_spoken: bool) -> str:
    if other:
        return "" if is_fresh else _merge_prompt(old, other.name)
    is_plain = is_spelt or not is_spoken or people.is_familiar(new) or drugs.is_listed(new)
    is_alike = min(distance(old, new), 1 - _likeness(old, new)) <= people.UNLIKE
    is_a_swap = drugs.is_listed(old) and not drugs.is_same(old, new)
    return "" if is_plain and is_alike and not is_a_swap else f"Shall I change {old} to {new}, {write_letters(new)}?"


def _of_a_person(
    call: Call, person: people.Person, name: str, other: people.Person | None, *, was_heard: bool
) -> Reply:
    if other:
        remarks = people.merge(call, person, other)
        _rename_in_facts(call, person.name, other.name)
    else:
        remarks = []
        rename(call, person, name)
    now = people.reread(call.db, (other or person).id)
    if was_heard or not people.is_familiar(person.name):
        people.learn_hearing(call, now, person.name)
    opening = f"Okay, {person.name} is {now.name}." if other else f"Okay, it's {now.name}, {write_letters(now.name)}."
    held = f"{people.describe(now.name, now.restrictions)}." if now.restrictions else ""
    return Reply(sentences(opening, held, *remarks), view=view(person=now.name))


def _of_a_drug(call: Call, medicines: Sequence[Medicine], name: str) -> Reply:
    renamed = [store.save(call.db, replace(each, drug=name)) for each in medicines]
    learn_hearing(call, name, medicines[0].drug)
    said = [f"Okay, it's {name}, {write_letters(name)}."]
    for each in renamed:
        said += [f"{takes(each, call.now)}." if each.is_current(call.instant) else ""]
        said += [allergies.warning(call, each), word_of_doubles(call, each.person_id)]
    return Reply(sentences(*dict.fromkeys(said)), view=Step("get_medicines"))


def _rename_in_facts(call: Call, old: str, name: str) -> None:
    def renamed(text: str) -> str:
        return re.sub(rf"\b{re.escape(old)}\b", lambda _: name, text)

    for fact in reversed(all_facts(call.db)):
        if (text := renamed(fact.text)) != fact.text:
            new = replace(fact, text=text, subject=renamed(fact.subject), person=renamed(fact.person))
            keep(call, new, [fact])


def _saved_as(call: Call, name: str) -> str:
    if person := people.find_person(call.db, name):
        return person.name
    wanted = fold(as_known(call, name))
    if drug := next((drug for drug, _ in store.names(call.db) if fold(drug) == wanted), None):
        return drug
    raise Refusal(f"I have no person or medicine called {name or 'that'}.", code="not_found")


def _still_saved(call: Call, among: Sequence[str] | None) -> list[str]:
    saved = {*(person.name for person in people.everyone(call.db)), *(drug for drug, _ in store.names(call.db))}
    return [each for each in among or () if fold(each) in map(fold, saved)]


def _most_like(name: str, among: Sequence[str]) -> str:
    return min(among, key=lambda each: distance(each, name) - _likeness(each, name), default="")


def _likeness(one: str, other: str) -> float:
    return SequenceMatcher(None, fold(one), fold(other)).ratio()


def _is_lately_named(call: Call, name: str) -> bool:
    return any(each.name == names.LATELY_NAMED and name in each.arguments["among"] for each in dialogue.contexts(call))


def _unanswered(call: Call) -> Question | None:
    """A correction is no answer to "Shall I remind you?", which is then asked again."""
    question = dialogue.open_question(call)
    steps = [each.call for each in question.options if each.call] if question else []
    steps += [question.blank.call] if question and question.blank else []
    return question if steps and all(step.tool != "correct_name" for step in steps) else None
