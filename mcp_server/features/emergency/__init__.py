"""What Trivet says when life is at risk: ring for help, and whatever it has been told that bears on it."""

from collections.abc import Iterator
from pathlib import Path

from mcp_server.core.call import Call
from mcp_server.core.feature import Feature
from mcp_server.core.readers import Reader
from mcp_server.core.replies import Reply, sentences
from mcp_server.core.tools import Text, tool
from mcp_server.features import memory, people
from mcp_server.features.emergency.dangers import DANGERS, Danger, danger_in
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


@tool("Emergency number", "reads", for_model=False)
def get_emergency_number(call: Call) -> Reply:
    """The number to ring in an emergency."""
    number = emergency_number(call)
    return Reply(f"The emergency number is {number}. I can't phone for you.", {"number": number})


def _bearing_on(call: Call, danger: Danger, words: str) -> Iterator[str]:
    """Where the kit is, then what the call handler will ask. With nobody named, anyone's allergy may matter."""
    yield from (fact.sentence for fact in memory.places_of(call, danger.kit))
    if not danger.is_medical:
        return
    everyone = people.everyone(call.db)
    named = memory.people_in(words, everyone)
    for person in named or (everyone if "epipen" in danger.kit else []):
        if allergies := person.having("allergy"):
            yield f"{people.describe(person.name, allergies)}."
    names = {person.name for person in named}
    yield from (fact.sentence for fact in memory.medicines(call.db) if fact.person in names)


FEATURE = Feature(
    Path(__file__).parent,
    tools=(get_emergency_help, get_emergency_number),
    settings=(EMERGENCY_NUMBER,),
    readers={"cry": Reader(lambda words, scene: words[:LONGEST_CRY] if danger_in(words) else None, max_words=100)},
)
