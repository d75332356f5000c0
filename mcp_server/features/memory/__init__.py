"""What the household tells Trivet to keep: allergies and diets, where things are, and any other note."""

from collections.abc import Iterator
from pathlib import Path

from mcp_server.core.call import Call
from mcp_server.core.feature import Feature
from mcp_server.core.keeping import Keeping
from mcp_server.core.replies import Step
from mcp_server.core.secrecy import tells_a_secret
from mcp_server.core.ui.sections import Section
from mcp_server.core.ui.tiles import MenuEntry
from mcp_server.features.memory import secret_facts, shelf
from mcp_server.features.memory.asking import people_in
from mcp_server.features.memory.checking import check_food
from mcp_server.features.memory.editing import edit_fact, edit_person
from mcp_server.features.memory.facts import Fact
from mcp_server.features.memory.forgetting import forget
from mcp_server.features.memory.names import correct_name, spell_name
from mcp_server.features.memory.readers import READERS
from mcp_server.features.memory.recalling import health_of, places_of, recall
from mcp_server.features.memory.remembering import amend_memory, offer_to_remember, remember
from mcp_server.features.memory.showing import get_memory

__all__ = ["FEATURE", "Fact", "health_of", "people_in", "places_of"]


def _vocabulary(call: Call) -> Iterator[tuple[str, str]]:
    subjects = dict.fromkeys(secret_facts.masked(fact).subject for fact in shelf.all_facts(call.db))
    return (("fact", subject) for subject in subjects)


def _demo(call: Call) -> None:
    for sentence in (
        "the spare key is in the blue jar",
        "Mia's EpiPen is in the hall drawer",
        "the fire extinguisher is under the sink",
    ):
        call.run(Step("remember", {"note": sentence}))


FEATURE = Feature(
    Path(__file__).parent,
    tools=(
        remember,
        recall,
        forget,
        check_food,
        get_memory,
        edit_person,
        edit_fact,
        amend_memory,
        offer_to_remember,
        correct_name,
        spell_name,
    ),
    sections=(
        Section(
            "People",
            "Allergies, diets and dislikes.",
            card=Step("get_memory", {"only_people": True}),
            test=Step("recall", {"kind": "allergy"}),
            icon="people",
            order=10,
        ),
    ),
    help="remember allergies and where things are",
    readers=READERS,
    vocabulary=_vocabulary,
    resources={"trivet://people": Step("get_memory", {"only_people": True})},
    demo=_demo,
    keeping=Keeping(
        secret_rows={
            "facts": lambda row: tells_a_secret(row["text"]),
            "fact_wordings": lambda row: tells_a_secret(row["words"]),
        },
        on_restore=[secret_facts.keep_through_a_restore],
    ),
    menu=(MenuEntry("Memory", "people", Step("get_memory", {"only_people": True})),),
)
