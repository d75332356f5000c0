"""Ticking things off, taking them off, and clearing a list."""

from collections.abc import Sequence
from typing import Literal

from mcp_server.core import approvals
from mcp_server.core.call import Call
from mcp_server.core.replies import Blank, Option, Question, Refusal, Reply, ask, sentences, yes_or_no
from mcp_server.core.tools import Name, tool
from mcp_server.features.lists import shelf
from mcp_server.features.lists.items import SHOPPING, TO_DO, Checklist, Item, ItemsRemoved, resembling, same_as
from mcp_server.features.lists.reading import Items, existing_list, view
from mcp_server.spoken.lists import write_list
from mcp_server.spoken.words import capitalised, counted

BULK = 6
"""Removing this many items at once is as good as clearing, and needs the same approval."""

ItemAction = Literal["tick", "untick", "remove"]


@tool("Change a list", "changes", card="lists")
def change_list(
    call: Call,
    action: Literal[ItemAction, "clear_ticked", "clear", "delete_list"],
    items: Items | None = None,
    list_name: Name = "",
    item_id: int | None = None,
) -> Reply:
    """Tick things off a list, untick or remove them, or clear the list. Clearing needs a person's approval.

    Args:
        items: The things, for `tick`, `untick` and `remove`; for `clear`, any to keep. They must match exactly:
            "butter" is not "peanut butter".
        list_name: Leave it out to look for the things on every list.
        item_id: In place of `items`.
    """
    match action:
        case "clear" if items:
            return _clear_all_but(call, existing_list(call, list_name), items)
        case "clear" | "delete_list":
            return _clear(call, existing_list(call, list_name), delete=action == "delete_list")
        case "clear_ticked":
            return _clear_ticked(call, existing_list(call, list_name))
    lists = [existing_list(call, list_name)] if list_name else shelf.all_lists(call.db)
    pool = [item for checklist in lists for item in shelf.items_on(call.db, checklist)]
    if item_id is not None:
        if not (found := [item for item in pool if item.id == item_id]):
            raise Refusal("That item is no longer on the list.", code="not_found")
        return _apply(call, action, found)
    if not items:
        return ask(Question("Which item?", blank=Blank("items", "items", call.step)), view=view(lists[0]))
    where = lists[0].title if list_name else "your lists"
    return _find_and_apply(call, action, pool, items, where)


def _find_and_apply(call: Call, action: ItemAction, pool: list[Item], wanted: list[str], where: str) -> Reply:
    if same_as(pool, whole := " and ".join(wanted)):  # one item after all, with "and" in its name
        wanted = [whole]
    found: list[Item] = []
    missing, questions = [], []
    for words in wanted:
        same = same_as(pool, words)
        same = [item for item in same if item.ticked == (action == "untick")] or same
        if len(same) == 1:
            found += [item for item in same if item not in found]
        elif unsure := same or resembling([item for item in pool if item.ticked == (action == "untick")], words):
            questions.append((words, _which(call, unsure[:4], several_lists=bool(same))))
        else:
            missing.append(words)
    unsettled = [words for words, _ in questions[1:]]
    remarks = sentences(
        f"I can't find {write_list(missing, 'or')} on {where}." if missing else "",
        f"I've left {write_list(unsettled)}, as I'm not sure which you mean." if unsettled else "",
    )
    question = questions[0][1] if questions else None
    if found:
        done = _apply(call, action, found)
        return Reply(sentences(done.statement, remarks), question=question, view=done.view, did=done.did)
    if question:
        return ask(question, remarks)
    raise Refusal(remarks, code="not_found")


def _which(call: Call, items: Sequence[Item], *, several_lists: bool) -> Question:
    options = tuple(
        Option(item.list.title if several_lists else item.text, call.step.with_(item_id=item.id)) for item in items
    )
    if len(options) == 1:
        return yes_or_no(f"Do you mean {options[0].label}?", call.step.with_(item_id=items[0].id))
    choices = write_list((option.label for option in options), "or")
    return Question(
        f"{capitalised(items[0].quantity.thing)} on {choices}?" if several_lists else f"Which one: {choices}?", options
    )


def _apply(call: Call, action: ItemAction, items: list[Item]) -> Reply:
    named = write_list(item.text for item in items)
    lists = write_list(dict.fromkeys(item.list.title for item in items))
    shown = view(items[0].list)
    if action == "remove":
        if len(items) >= BULK:
            approvals.require(call, _terms(f"remove {len(items)} items from {lists}", items))
        shelf.remove(call.db, items)
        call.emit(ItemsRemoved(tuple(items)))
        return Reply(f"Removed {named} from {lists}.", view=shown, did=f"removing {named}")
    if action == "untick":
        shelf.untick(call, items)
        return Reply(f"Put {named} back on {lists}.", view=shown, did=f"putting {named} back")
    if all(item.ticked for item in items):
        return Reply(f"You've already ticked off {named}.", view=shown)
    return Reply(sentences(f"Ticked off {named}.", *shelf.tick(call, items)), view=shown, did=f"ticking off {named}")


def _clear(call: Call, checklist: Checklist, *, delete: bool) -> Reply:
    items = shelf.items_on(call.db, checklist)
    delete = delete and checklist not in (SHOPPING, TO_DO)  # these two always exist
    if not items and not delete:
        return Reply(f"{capitalised(checklist.title)} is already empty.", view=view(checklist))
    if items:
        count = counted(len(items), "item")
        action = f"delete {checklist.title} and its {count}" if delete else f"clear {count} from {checklist.title}"
        approvals.require(call, _terms(action, items))
    shelf.remove(call.db, items)
    call.emit(ItemsRemoved(tuple(items)))
    if delete:
        shelf.delete_list(call.db, checklist)
        return Reply(f"Deleted {checklist.title}.", view=view(SHOPPING), did=f"deleting {checklist.title}")
    return Reply(f"Cleared {checklist.title}.", view=view(checklist), did=f"clearing {checklist.title}")


def _clear_all_but(call: Call, checklist: Checklist, keep: list[str]) -> Reply:
    items = shelf.items_on(call.db, checklist)
    if missing := [words for words in keep if not same_as(items, words)]:
        speech = f"I can't find {write_list(missing, 'or')} on {checklist.title}, so I've changed nothing."
        raise Refusal(speech, code="not_found")
    kept = [item for words in keep for item in same_as(items, words)]
    if not (rest := [item for item in items if item not in kept]):
        return Reply(f"There's nothing else on {checklist.title}.", view=view(checklist))
    but = f"{checklist.title}, keeping {write_list(item.text for item in kept)}"
    approvals.require(call, _terms(f"clear {counted(len(rest), 'item')} from {but}", rest))
    shelf.remove(call.db, rest)
    call.emit(ItemsRemoved(tuple(rest)))
    return Reply(f"Cleared {but}.", view=view(checklist), did=f"clearing {checklist.title}")


def _clear_ticked(call: Call, checklist: Checklist) -> Reply:
    ticked = [item for item in shelf.items_on(call.db, checklist) if item.ticked]
    shelf.remove(call.db, ticked)
    speech = f"Cleared {counted(len(ticked), 'ticked item')}." if ticked else f"Nothing on {checklist.title} is ticked."
    return Reply(speech, view=view(checklist), did="clearing the ticked items")


def _terms(action: str, items: Sequence[Item]) -> approvals.Terms:
    return approvals.Terms(action, tuple(f"{item.text}{' (ticked)' if item.ticked else ''}" for item in items))
