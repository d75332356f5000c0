"""Changing what an item says, which list it is on, or what a list is called."""

from collections.abc import Sequence
from dataclasses import replace

from mcp_server.core.call import Call
from mcp_server.core.replies import Refusal, Reply, Step, sentences
from mcp_server.features.lists import shelf
from mcp_server.features.lists.items import SHOPPING, TO_DO, Checklist, Item, in_place_of, same_as
from mcp_server.features.lists.reading import speaking_of, view
from mcp_server.spoken.lists import write_list
from mcp_server.spoken.quantities import write_quantity
from mcp_server.spoken.words import capitalised, key


def reword(call: Call, items: Sequence[Item], words: str) -> Reply:
    if len(items) > 1:
        raise Refusal("I can change one item at a time.", code="invalid")
    (item,) = items
    new, remarks = in_place_of(item, words), ""
    if key(new.thing) == key(item.quantity.thing):
        shelf.resize(call, item, new)
    else:
        shelf.take_off(call, items)
        remarks = _add(call, [write_quantity(new)], item.list.name)[1]
    speech = sentences(f"Changed {item.text} to {write_quantity(new)} on {item.list.title}.", remarks)
    return Reply(speech, view=view(item.list), context=speaking_of(item.list), did=f"changing {item.text}")


def move(call: Call, items: Sequence[Item], list_name: str) -> Reply:
    named, there = write_list(item.text for item in items), shelf.find_list(call.db, list_name)
    if there and all(item.list == there for item in items):
        return Reply(f"{capitalised(there.title)} already has {named}.", view=view(there))
    shelf.take_off(call, items)
    added, remarks = _add(call, [item.text for item in items], list_name)
    target = shelf.find_list(call.db, list_name)
    assert target is not None
    return replace(added, statement=sentences(f"Moved {named} to {target.title}.", remarks), did=f"moving {named}")


def rename(call: Call, checklist: Checklist, name: str) -> Reply:
    if checklist in (SHOPPING, TO_DO):
        raise Refusal(f"{capitalised(checklist.title)} keeps its name. You can start another list.")
    if (namesake := shelf.find_list(call.db, name)) and namesake != checklist:
        raise Refusal(f"You already have {namesake.title}.", code="conflict")
    renamed = shelf.rename_list(call.db, checklist, name)
    speech = f"{capitalised(checklist.title)} is now {renamed.title}."
    return Reply(speech, view=view(renamed), context=speaking_of(renamed), did=f"renaming {checklist.title}")


def _add(call: Call, items: list[str], list_name: str) -> tuple[Reply, str]:
    """Through the tool, so that a task is followed up like any other. Also returns what any amounts now come to."""
    target = shelf.find_list(call.db, list_name)
    before = shelf.open_items(call.db, target) if target else []
    reply = call.run(Step("add_to_list", {"items": items, "list_name": list_name, "new_list": True}))
    after = shelf.open_items(call.db, target) if target else []
    joined = [words for words in items if same_as(before, words) != same_as(after, words) and same_as(before, words)]
    now = write_list(dict.fromkeys(item.text for words in joined for item in same_as(after, words)))
    return reply, f"That makes {now}." if now else ""
