"""The word of warning when someone's allergen is put on a list."""

from collections.abc import Sequence

from mcp_server.core.call import Call
from mcp_server.features import food, people
from mcp_server.features.lists.items import TO_DO, Checklist


def allergen_warning(call: Call, checklist: Checklist, wanted: Sequence[str]) -> str:
    """The thing is listed all the same: it may well be for someone else."""
    if checklist == TO_DO or not (eaters := [each for each in people.eaters(call.db) if each.is_restricted]):
        return ""
    things = [checklist.read(words).thing for words in wanted]
    return food.word_whose(food.check_ingredients(things, eaters))
