"""The memory card's data, which is also the phone page's list."""

from mcp_server.core.call import Call
from mcp_server.core.callers import Role
from mcp_server.core.replies import Context, Question, Reply, Step
from mcp_server.core.tools import Name, tool
from mcp_server.features import people
from mcp_server.features.memory import secret_facts, shelf
from mcp_server.features.memory.facts import Fact
from mcp_server.features.memory.keywords import keyword_set, keywords
from mcp_server.spoken.words import counted

LISTS: dict[people.Kind, str] = {
    "allergy": "allergies", "intolerance": "intolerances", "diet": "diets", "dislike": "dislikes",
}  # fmt: skip


@tool("People and facts", "reads", card="memory", for_model=False)
def get_memory(call: Call, person: Name = "", fact_ids: list[int] | None = None, only_people: bool = False) -> Reply:
    """The household's people and saved facts: all, or one person with the facts that name them, or some facts."""
    everyone, facts = people.everyone(call.db), shelf.all_facts(call.db)
    # The kitchen screen is no place for every password, so there a secret is shown only when it is asked for.
    if not (secret_facts.is_open(call) and (fact_ids is not None or call.caller.role == Role.OWNER)):
        facts = secret_facts.listed(call, facts)
    if fact_ids is not None:
        everyone, facts = [], [fact for fact in facts if fact.id in fact_ids]
    elif person:
        found = people.find_person(call.db, person)
        everyone, facts = [found] if found else [], facts_about(found.name if found else person, facts)
    elif only_people:
        facts = []
    data = {
        "people": [
            {"name": each.name, "relation": each.relation, "heard_as": list(each.hearings)}
            | {name: [held.what for held in each.having(kind)] for kind, name in LISTS.items()}
            for each in everyone
        ],
        "facts": [fact.listed for fact in facts],
    }
    shows_a_secret = any(fact.is_secret and not fact.is_masked for fact in facts)
    return Reply(f"{counted(len(everyone), 'person')} and {counted(len(facts), 'fact')}.", data, private=shows_a_secret)


def view(*, person: str = "") -> Step:
    return Step("get_memory", {"person": person} if person else {"only_people": True})


def view_of(facts: list[Fact]) -> Step:
    """Only the facts in hand."""
    return Step("get_memory", {"fact_ids": [fact.id for fact in facts]})


def about_a_fact(fact: Fact, speech: str, question: Question | None = None) -> Reply:
    context = Context("remembering", arguments={"subject": fact.person or fact.subject, "fact_id": fact.id})
    return Reply(speech, question=question, view=view_of([fact]), context=context, private=fact.is_secret)


def known_names(call: Call) -> list[str]:
    return [person.name for person in people.everyone(call.db) if person.name != people.SOMEONE]


def facts_about(name: str, facts: list[Fact]) -> list[Fact]:
    words = set(keywords(name))
    return [fact for fact in facts if fact.person == name or (words and words <= keyword_set(fact.text))]
