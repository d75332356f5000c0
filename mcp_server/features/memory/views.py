"""What the memory card shows after a reply."""

from mcp_server.core.call import Call
from mcp_server.core.replies import Context, Reply, Step
from mcp_server.features import people
from mcp_server.features.memory.model.facts import Fact
from mcp_server.features.memory.model.keywords import keyword_set, keywords


def view(*, person: str = "") -> Step:
    return Step("get_memory", {"person": person} if person else {"only_people": True})


def view_of(facts: list[Fact]) -> Step:
    """Only the facts in hand."""
    return Step("get_memory", {"fact_ids": [fact.id for fact in facts]})


def about_a_fact(fact: Fact, speech: str) -> Reply:
    context = Context("remembering", arguments={"subject": fact.person or fact.subject, "fact_id": fact.id})
    return Reply(speech, view=view_of([fact]), context=context, private=fact.is_secret)


def known_names(call: Call) -> list[str]:
    return [person.name for person in people.everyone(call.db) if person.name != people.SOMEONE]


def facts_about(name: str, facts: list[Fact]) -> list[Fact]:
    words = set(keywords(name))
    return [fact for fact in facts if fact.person == name or (words and words <= keyword_set(fact.text))]
