"""Taking many things off a list at once, which needs a person's approval."""

from collections.abc import Sequence

from mcp_server.core import approvals
from mcp_server.core.call import Call
from mcp_server.core.replies import Refusal, Reply
from mcp_server.features.lists import shelf
from mcp_server.features.lists.items import SHOPPING, TO_DO, Checklist, Item, same_as
from mcp_server.features.lists.reading import view
from mcp_server.spoken.lists import write_list
from mcp_server.spoken.words import capitalised, counted


def clear(call: Call, checklist: Checklist, *, delete: bool) -> Reply:
    items = shelf.items_on(call.db, checklist)
    delete = delete and checklist not in (SHOPPING, TO_DO)  # these two always exist
    if not items and not delete:
        return Reply(f"{capitalised(checklist.title)} is already empty.", view=view(checklist))
    if items:
        count = counted(len(items), "item")
        action = f"delete {checklist.title} and its {count}" if delete else f"clear {count} from {checklist.title}"
        approvals.require(call, terms_of(action, items))
    shelf.take_off(call, items)
    if delete:
        shelf.delete_list(call.db, checklist)
        return Reply(f"Deleted {checklist.title}.", view=view(SHOPPING), did=f"deleting {checklist.title}")
    return Reply(f"Cleared {checklist.title}.", view=view(checklist), did=f"clearing {checklist.title}")


def clear_all_but(call: Call, checklist: Checklist, keep: list[str]) -> Reply:
    items = shelf.items_on(call.db, checklist)
    if missing := [words for words in keep if not same_as(items, words)]:
        speech = f"I can't find {write_list(missing, 'or')} on {checklist.title}, so I've changed nothing."
        raise Refusal(speech, code="not_found")
    kept = [item for words in keep for item in same_as(items, words)]
    if not (rest := [item for item in items if item not in kept]):
        return Reply(f"There's nothing else on {checklist.title}.", view=view(checklist))
    but = f"{checklist.title}, keeping {write_list(item.text for item in kept)}"
    approvals.require(call, terms_of(f"clear {counted(len(rest), 'item')} from {but}", rest))
    shelf.take_off(call, rest)
    return Reply(f"Cleared {but}.", view=view(checklist), did=f"clearing {checklist.title}")


def clear_ticked(call: Call, checklist: Checklist) -> Reply:
    ticked = [item for item in shelf.items_on(call.db, checklist) if item.ticked]
    shelf.remove(call.db, ticked)
    speech = f"Cleared {counted(len(ticked), 'ticked item')}." if ticked else f"Nothing on {checklist.title} is ticked."
    return Reply(speech, view=view(checklist), did="clearing the ticked items")


def terms_of(action: str, items: Sequence[Item]) -> approvals.Terms:
    return approvals.Terms(action, tuple(f"{item.text}{' (ticked)' if item.ticked else ''}" for item in items))
