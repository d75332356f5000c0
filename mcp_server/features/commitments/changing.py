"""Making, keeping, moving and dropping a commitment."""

from collections.abc import Callable
from dataclasses import replace
from typing import Literal

from mcp_server.core import embeddings
from mcp_server.core.call import Call, Commit, Errand
from mcp_server.core.readers import day_of
from mcp_server.core.replies import Blank, Option, Question, Refusal, Reply, Step, ask, yes_or_no
from mcp_server.core.tools import Name, Text, tool
from mcp_server.features.commitments import shelf
from mcp_server.features.commitments.commitment import Commitment, write_due, write_promise, yours
from mcp_server.features.commitments.hearing import Promise
from mcp_server.features.commitments.likeness import is_denied, tasks_meant
from mcp_server.features.commitments.reading import VIEW
from mcp_server.spoken.lists import write_list
from mcp_server.spoken.words import capitalised

Action = Literal["add", "complete", "move", "clear_day", "mark_important", "mark_ordinary", "remove"]
MOST_CHOICES = 4


@tool("Change a commitment", "changes", card="commitments")
async def change_commitment(
    errand: Errand,
    action: Action,
    task: Text = "",
    due: Name = "",
    person: Name = "",
    important: bool = False,
    item_id: int | None = None,
) -> Commit:
    """Add a promise to the to-do list, or tick off, move, weigh or remove one, found by what it means.

    Args:
        task: The task, or for `complete` what was done, in any words: "phoned my sister".
        due: For `add` and `move`: the day, as ISO or in words.
        person: For `add`: to whom it was promised.
        important: For `add`.
        item_id: In place of `task`.
    """
    vectors: embeddings.Vectors = {}
    if task and action != "add" and item_id is None:
        tasks = await errand.transact(lambda call: [each.task for each in shelf.still_open(call.db)])
        if tasks and not tasks_meant(task, tasks)[1]:  # the model is loaded only when words do not settle it
            vectors = await embeddings.embed(errand.models, [task, *tasks]) or {}

    def commit(call: Call) -> Reply:
        if action == "add":
            return _add(call, Promise(task, day_of(call, due) if due else None, person, important))
        if action == "complete" and is_denied(task) and item_id is None:
            return Reply("That doesn't sound done yet, so I've changed nothing.", view=VIEW)
        found = _find(
            call, task, item_id, lambda other: embeddings.likeness(vectors, task, other) if other in vectors else 0
        )
        return ask(found, view=VIEW) if isinstance(found, Question) else _change(call, action, found, due)

    return commit


@tool("Offer a to-do", "reads", for_model=False)
def offer_commitment(call: Call, task: Text, due: Name = "", important: bool = False) -> Reply:
    """Ask whether something that a person said they must do belongs on the to-do list."""
    promise = Promise(task, day_of(call, due) if due else None)
    add = Step("change_commitment", {"action": "add", "task": task, "due": due, "important": important})
    return ask(yes_or_no(f"Shall I add to the to-do list: {write_promise(promise, call.now.date())}?", add))


def _add(call: Call, promise: Promise) -> Reply:
    if not promise.task:
        return ask(Question("What do you need to do?", blank=Blank("text", "task", call.step)))
    commitment, is_new = shelf.note(call, promise)
    named = write_promise(commitment.promise, call.now.date())
    speech = f"Added to the to-do list: {named}." if is_new else f"The to-do list already has that: {named}."
    return Reply(speech, {"item_id": commitment.item.id}, view=VIEW, did=f"adding {yours(promise.task)}")


def _find(call: Call, words: str, item_id: int | None, likeness: Callable[[str], float]) -> Commitment | Question:
    everything = shelf.everything(call.db)
    if item_id is not None:
        if found := [each for each in everything if each.item.id == item_id]:
            return found[0]
        raise Refusal("That is no longer on the to-do list.", code="not_found")
    if not words:
        return Question("Which task?", blank=Blank("text", "task", call.step))
    by_task = {each.task: each for each in everything if not each.item.ticked}
    tasks, is_sure = tasks_meant(words, list(by_task), likeness)
    if not tasks:
        done, is_sure = tasks_meant(words, [each.task for each in everything if each.item.ticked])
        if is_sure:
            raise Refusal(f"You've already ticked off {yours(done[0])}.", code="not_found")
        raise Refusal("Nothing on the to-do list fits that, so I've changed nothing.", code="not_found")
    options = tuple(
        Option(yours(task), call.step.with_(item_id=by_task[task].item.id), (task,)) for task in tasks[:MOST_CHOICES]
    )
    if len(tasks) > 1:
        neither = Option("no", unlisted=True)
        return Question(f"Which one: {write_list((each.label for each in options), 'or')}?", (*options, neither))
    if is_sure:
        return by_task[tasks[0]]
    return yes_or_no(f"Do you mean {options[0].label}?", call.step.with_(item_id=by_task[tasks[0]].item.id))


def _change(call: Call, action: Action, commitment: Commitment, due: str) -> Reply:
    promise, named = commitment.promise, yours(commitment.task)
    match action:
        case "complete" | "remove":
            verb = "tick" if action == "complete" else "remove"
            reply = call.run(Step("change_list", {"action": verb, "item_id": commitment.item.id}))
            return replace(reply, statement=reply.statement.replace(commitment.task, named), view=VIEW)
        case "move" if not due:
            step = call.step.with_(item_id=commitment.item.id)
            return ask(Question("To which day?", blank=Blank("when", "due", step)), view=VIEW)
        case "move":
            day = day_of(call, due)
            promise, state = replace(promise, due=day), f"is now {write_due(day, call.now.date())}"
        case "clear_day":
            promise, state = replace(promise, due=None), "has no day now"
        case _:
            promise = replace(promise, important=action == "mark_important")
            state = "is marked important" if promise.important else "is no longer marked important"
    shelf.save(call.db, commitment.item, promise)
    return Reply(f"{capitalised(named)} {state}.", view=VIEW, did=f"changing {named}")
