"""What Trivet says when life is at risk: ring for help, and whatever it has been told that bears on it."""

from collections.abc import Iterator
from pathlib import Path

from mcp_server.core.call import Call
from mcp_server.core.feature import Feature
from mcp_server.core.readers import Reader
from mcp_server.core.replies import Reply, Step, sentences
from mcp_server.core.tools import Name, Text, tool
from mcp_server.core.ui.sections import Section
from mcp_server.core.ui.tiles import MenuEntry
from mcp_server.features import food, memory, people
from mcp_server.features.emergency.dangers import DANGERS, Danger, danger_in, is_a_mishap
from mcp_server.features.emergency.number import EMERGENCY_NUMBER, emergency_number

__all__ = ["FEATURE", "emergency_number"]

LONGEST_CRY = 500


@tool("Emergency", "reads", card="emergency", for_model=False)
def get_emergency_help(call: Call, words: Text = "") -> Reply:
    """The number to ring, and the saved facts that bear on what was said. Trivet itself cannot phone."""
    danger = danger_in(words) or DANGERS[-1]
    number = emergency_number(call, fire=not danger.is_medical and danger.name != "intruder")
    facts = list(dict.fromkeys(_bearing_on(call, danger, words)))
    speech = sentences(danger.first, f"Call {number} now. I can't phone for you.", *facts)
    return Reply(speech, {"urgent": True, "number": number, "first": danger.first, "facts": facts})


@tool("Something eaten by mistake", "reads", for_model=False)
def check_eaten(call: Call, person: Name, dish: Text) -> Reply:
    """Whether what someone has just eaten holds an allergen of theirs, and if so, when to ring for help."""
    eater = people.find_person(call.db, person)
    verdict = food.check([dish], [eater.eater] if eater else [])
    if not any(conflict.kind == "allergy" for conflict in verdict.conflicts):
        return Reply(food.word_verdict(verdict))
    reaction = call.run(Step("get_emergency_help", {"words": f"{person} is having an allergic reaction"}))
    advice = f"At any swelling, faintness or trouble breathing, call {emergency_number(call)}. I can't phone for you."
    kit = [fact for fact in reaction.data["facts"] if "is allergic to" not in fact]
    return Reply(sentences(food.word_verdict(verdict), advice, *kit), {"urgent": True})


@tool("Someone is hurt", "reads", for_model=False)
def get_mishap_help(call: Call) -> Reply:
    """For an injury or illness that may be slight: when to ring for help, and where the first aid kit is."""
    kit = [fact.sentence for fact in memory.places_of(call, ["first aid"])]
    advice = f"I can't judge how bad that is. If it may be serious, call {emergency_number(call)} now."
    return Reply(sentences(advice, "I can't phone for you.", *kit))


@tool("Emergency number", "reads", for_model=False)
def get_emergency_number(call: Call) -> Reply:
    """The number to ring in an emergency."""
    number = emergency_number(call)
    return Reply(f"The emergency number is {number}. I can't phone for you.", {"number": number})


def _bearing_on(call: Call, danger: Danger, words: str) -> Iterator[str]:
    """Where the kit is, then what the call handler will ask. With nobody named, anyone's allergy may matter."""
    everyone = people.everyone(call.db)
    named = memory.people_in(words, everyone) if danger.is_medical else ()
    for fact in memory.places_of(call, danger.kit):
        if not named or "'s " not in fact.subject or set(memory.people_in(fact.subject, everyone)) & set(named):
            yield fact.sentence
    if not danger.is_medical:
        return
    for person in named or (everyone if "epipen" in danger.kit else []):
        if allergies := person.having("allergy"):
            yield f"{people.describe(person.name, allergies)}."
    names = {person.name for person in named}
    yield from (fact.sentence for fact in memory.medicines(call.db) if fact.person in names)


FEATURE = Feature(
    Path(__file__).parent,
    tools=(get_emergency_help, check_eaten, get_mishap_help, get_emergency_number),
    sections=(Section("Household", settings=(EMERGENCY_NUMBER,)),),
    settings=(EMERGENCY_NUMBER,),
    readers={
        "cry": Reader(lambda words, scene: words[:LONGEST_CRY] if danger_in(words) else None, max_words=100),
        "mishap": Reader(lambda words, scene: {} if is_a_mishap(words) else None, strict=False),
    },
    menu=(MenuEntry("Emergency", "cross", Step("get_emergency_help")),),
)
