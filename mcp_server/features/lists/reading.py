"""Reading lists out."""

from collections.abc import Iterator
from typing import Annotated

from pydantic import Field

from mcp_server.core.call import Call
from mcp_server.core.feature import BriefingLine, Rank
from mcp_server.core.replies import Context, Refusal, Reply, Step, sentences
from mcp_server.core.tools import Name, Text, tool
from mcp_server.features.lists import shelf
from mcp_server.features.lists.aisles import by_aisle
from mcp_server.features.lists.items import SHOPPING, TO_DO, Checklist, Item, list_name, resembling, same_as
from mcp_server.spoken.lists import write_list, write_some
from mcp_server.spoken.words import capitalised, counted

Items = Annotated[list[Text], Field(max_length=200)]
MOST_READ_OUT = 40


def view(checklist: Checklist) -> Step:
    return Step("get_list", {"list_name": checklist.name})


def speaking_of(checklist: Checklist) -> Context:
    """Lets the next sentence call it "it", or add to it with a bare "and bread"."""
    return Context("listing", arguments={"list_name": checklist.name})


def existing_list(call: Call, name: str) -> Checklist:
    if checklist := shelf.find_list(call.db, name):
        return checklist
    raise Refusal(f"There's no {list_name(name)} list. {_names(call)}", code="not_found")


@tool("Read a list", "reads", card="lists")
def get_list(call: Call, list_name: Name = "", items: Items | None = None, every: bool = False) -> Reply:
    """What is on a list, or whether particular things are. For the to-dos that are due, use `get_commitments`.

    Args:
        list_name: "shopping" (the default), "to-do", or any list's name.
        items: Things to look for.
        every: Name all the lists instead.
    """
    checklist = existing_list(call, list_name)
    on_it = shelf.items_shown(call, checklist)
    still_open = [item for item in on_it if not item.ticked]
    if every:
        speech = _names(call)
    elif items:
        speech = sentences(*(_whether_listed(call, checklist, still_open, words) for words in items))
    else:
        speech = _read_out(checklist, still_open)
    data = {
        "list": checklist.name,
        "items": [{"id": item.id, "text": item.text, "ticked": item.ticked} for item in on_it],
        "aisles": by_aisle(checklist, on_it),
        "lists": [each.name for each in shelf.all_lists(call.db)],
    }
    # After "is milk on the list", "and eggs" is another question, and must add nothing.
    return Reply(speech, data, view=view(checklist), context=None if every or items else speaking_of(checklist))


def briefing(call: Call) -> Iterator[BriefingLine]:
    if tasks := [item.text for item in shelf.open_items(call.db, TO_DO)]:
        yield BriefingLine(Rank.OTHER, f"To do: {write_some(tasks, 3)}.")
    if count := len(shelf.open_items(call.db, SHOPPING)):
        yield BriefingLine(Rank.OTHER, f"The shopping list has {counted(count, 'item')}.")


def _names(call: Call) -> str:
    return f"Your lists are {write_list(each.name for each in shelf.all_lists(call.db))}."


def _read_out(checklist: Checklist, items: list[Item]) -> str:
    if not items:
        return f"{capitalised(checklist.title)} is empty."
    named = [item.text for item in items[:MOST_READ_OUT]]
    if len(items) > MOST_READ_OUT:
        named.append(f"{len(items) - MOST_READ_OUT} more on the screen")
    return f"{capitalised(checklist.title)} has {counted(len(items), 'item')}: {write_list(named)}."


def _whether_listed(call: Call, checklist: Checklist, items: list[Item], words: str) -> str:
    if found := same_as(items, words):
        return f"Yes, {checklist.title} has {write_list(item.text for item in found)}."
    others = (each for each in shelf.all_lists(call.db) if same_as(shelf.open_items(call.db, each), words))
    if elsewhere := write_list(each.title for each in others):
        return f"No, {checklist.title} doesn't have {words}. That's on {elsewhere}."
    close = write_list(item.text for item in resembling(items, words))
    return f"No, {checklist.title} doesn't have {words}{f', only {close}' if close else ''}."
