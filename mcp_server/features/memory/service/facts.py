"""Facts for other features, and the frames of a sentence that was given as text."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from mcp_server.core.call import Call
from mcp_server.features import people
from mcp_server.features.memory import store
from mcp_server.features.memory.model.claims import SOMEBODY
from mcp_server.features.memory.model.facts import Fact, whose_condition
from mcp_server.features.memory.model.keywords import keyword_set, keywords
from mcp_server.features.memory.views import facts_about
from mcp_server.language import Act, Frame, Span
from mcp_server.spoken.words import fold


def health_of(call: Call, person: people.Person) -> list[Fact]:
    """Their illnesses."""
    facts = facts_about(person.name, [fact for fact in store.all_facts(call.db) if not fact.is_secret])
    return [fact for fact in facts if (who := whose_condition(fact)) and who.name == person.name]


def places_of(call: Call, things: Sequence[str]) -> list[Fact]:
    """Where any of these things is kept, whoever's it is."""
    wanted = [set(keywords(thing)) for thing in things]
    facts = [fact for fact in store.all_facts(call.db) if not fact.is_secret]
    return [fact for words in wanted for fact in facts if words <= keyword_set(fact.text)]


def frames_in(call: Call, sentence: str) -> Iterator[Frame]:
    """The likeliest reading of each part. One that leans on the part before is given its people and foods."""
    before = None
    for frame, *_ in filter(None, call.catalogue.understander.requests(sentence)):
        if before:
            own = [span for span in frame.spans if not SOMEBODY.fullmatch(fold(span.text))]
            lacking = {"person", "food"} - {span.tag for span in own}
            lacking -= {"food"} if frame.act == Act.NEW or frame.said("diet") else set()
            carried: list[Span] = [span for span in before.spans if span.tag in lacking]
            frame = replace(frame, spans=(*own, *carried))
        yield (before := frame)
