"""Finding a list by name, and the warning when someone's allergen is put on one."""

from collections.abc import Sequence

from mcp_server.core.call import Call
from mcp_server.core.replies import Refusal
from mcp_server.features import food, people
from mcp_server.features.lists import store
from mcp_server.features.lists.model import TO_DO, Checklist, list_name
from mcp_server.spoken.lists import write_list


def existing_list(call: Call, name: str) -> Checklist:
    if checklist := store.find_list(call.db, name):
        return checklist
    raise Refusal(f"There's no {list_name(name)} list. {write_lists(call)}", code="not_found")


def write_lists(call: Call) -> str:
    return f"Your lists are {write_list(each.name for each in store.all_lists(call.db))}."


def allergen_warning(call: Call, checklist: Checklist, wanted: Sequence[str]) -> str:
    """The thing is listed all the same: it may well be for someone else."""
    if checklist == TO_DO or not (eaters := [each for each in people.eaters(call.db) if each.is_restricted]):
        return ""
    things = [checklist.read(words).thing for words in wanted]
    return food.word_whose(food.check_ingredients(things, eaters))
