"""The tool that changes a list, and finding the items that it means."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Literal

from mcp_server.core import approvals
from mcp_server.core.call import Call
from mcp_server.core.replies import Blank, Option, Question, Refusal, Reply, ask, sentences, yes_or_no
from mcp_server.core.tools import Name, tool
from mcp_server.features.lists import editing, shelf
from mcp_server.features.lists.adding import MOST_READ_BACK
from mcp_server.features.lists.clearing import clear, clear_all_but, clear_ticked, terms_of
from mcp_server.features.lists.items import Item, left_after, resembling, same_as
from mcp_server.features.lists.reading import Items, existing_list, view
from mcp_server.spoken.lists import write_list, write_some
from mcp_server.spoken.quantities import read_quantity, write_quantity
from mcp_server.spoken.words import capitalised, counted

BULK = 6
"""Removing this many items at once is as good as clearing, and needs the same approval."""

ItemAction = Literal["tick", "untick", "remove", "replace", "move"]
_WHAT_TO = {
    "replace": ("To what?", "in_its_place"),
    "move": ("To which list?", "list"),
    "rename_list": ("What shall I call it?", "list"),
}


@tool("Change a list", "changes", card="lists")
def change_list(
    call: Call,
    action: Literal[ItemAction, "tick_all", "clear_ticked", "clear", "rename_list", "delete_list"],
    items: Items | None = None,
    list_name: Name = "",
    item_id: int | None = None,
    position: int | None = None,
    to: Name = "",
) -> Reply:
    """Tick things off a list, untick, remove, replace or move them, or clear the list. Clearing needs approval.

    Args:
        items: The things; for `clear`, any to keep. They must match exactly: "butter" is not "peanut butter".
        list_name: Leave it out to look for the things on every list.
        item_id: In place of `items`.
        position: In place of `items`: 1 is the first thing that is not ticked, and -1 the last.
        to: The new thing or amount (`replace`), the other list (`move`), or the new name (`rename_list`).
    """
    if action in _WHAT_TO and not to:
        prompt, reader = _WHAT_TO[action]
        return ask(Question(prompt, blank=Blank(reader, "to", call.step)))
    match action:
        case "clear" if items:
            return clear_all_but(call, existing_list(call, list_name), items)
        case "clear" | "delete_list":
            return clear(call, existing_list(call, list_name), delete=action == "delete_list")
        case "clear_ticked":
            return clear_ticked(call, existing_list(call, list_name))
        case "rename_list":
            return editing.rename(call, existing_list(call, list_name), to)
        case "tick_all":
            return _apply(call, "tick", _still_open(call, list_name))
    if position:
        return _apply(call, action, [_in_position(_still_open(call, list_name), position)], to)
    lists = [existing_list(call, list_name)] if list_name else shelf.all_lists(call.db)
    pool = [item for checklist in lists for item in shelf.items_on(call.db, checklist)]
    if item_id is not None:
        if not (found := [item for item in pool if item.id == item_id]):
            raise Refusal("That item is no longer on the list.", code="not_found")
        return _apply(call, action, found, to)
    if not items:
        return ask(Question("Which item?", blank=Blank("items", "items", call.step)), view=view(lists[0]))
    where = lists[0].title if list_name else "your lists"
    return _find_and_apply(call, action, pool, items, where, to)


def _still_open(call: Call, list_name: str) -> list[Item]:
    checklist = existing_list(call, list_name)
    if items := shelf.open_items(call.db, checklist):
        return items
    raise Refusal(f"There's nothing left on {checklist.title}.", code="not_found")


def _in_position(items: Sequence[Item], position: int) -> Item:
    if abs(position) > len(items):
        raise Refusal(f"{capitalised(items[0].list.title)} has only {counted(len(items), 'item')}.", code="not_found")
    return items[position - 1 if position > 0 else position]


def _find_and_apply(call: Call, action: ItemAction, pool: list[Item], wanted: list[str], where: str, to: str) -> Reply:
    if same_as(pool, whole := " and ".join(wanted)):  # one item after all, with "and" in its name
        wanted = [whole]
    found: list[Item] = []
    missing, questions, lessened = [], [], []
    for words in wanted:
        same = same_as(pool, words)
        same = [item for item in same if item.ticked == (action == "untick")] or same
        is_one_list = len({item.list for item in same}) == 1  # so several are one thing, in units that cannot be added
        if is_one_list and (said := read_quantity(words)).amount:
            same = [item for item in same if item.quantity.unit == said.unit] or same
        if len(same) == 1 and action == "remove" and (left := left_after(same[0], words)):
            lessened.append(editing.reword(call, same, write_quantity(left)))
        elif len(same) == 1 or (is_one_list and action != "replace"):
            found += [item for item in same if item not in found]
        elif unsure := same or resembling([item for item in pool if item.ticked == (action == "untick")], words):
            questions.append((words, _which(call, unsure[:4], several_lists=bool(same) and not is_one_list)))
        else:
            missing.append(words)
    unsettled = [words for words, _ in questions[1:]]
    remarks = sentences(
        f"I can't find {write_list(missing, 'or')} on {where}." if missing else "",
        f"I've left {write_list(unsettled)}, as I'm not sure which you mean." if unsettled else "",
    )
    question = questions[0][1] if questions else None
    if done := [*([_apply(call, action, found, to)] if found else []), *lessened]:
        return replace(done[0], statement=sentences(*(each.statement for each in done), remarks), question=question)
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


def _apply(call: Call, action: ItemAction, items: list[Item], to: str = "") -> Reply:
    if action in ("replace", "move"):
        return (editing.reword if action == "replace" else editing.move)(call, items, to)
    named = write_some([item.text for item in items], MOST_READ_BACK)
    lists = write_list(dict.fromkeys(item.list.title for item in items))
    shown = view(items[0].list)
    if action == "remove":
        if len(items) >= BULK:
            approvals.require(call, terms_of(f"remove {len(items)} items from {lists}", items))
        shelf.take_off(call, items)
        return Reply(f"Removed {named} from {lists}.", view=shown, did=f"removing {named}")
    if action == "untick":
        shelf.untick(call, items)
        return Reply(f"Put {named} back on {lists}.", view=shown, did=f"putting {named} back")
    if all(item.ticked for item in items):
        return Reply(f"You've already ticked off {named}.", view=shown)
    return Reply(sentences(f"Ticked off {named}.", *shelf.tick(call, items)), view=shown, did=f"ticking off {named}")
