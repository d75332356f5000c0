"""The second reading: once a model is back, it looks for what the grammar missed, and a person decides."""

from collections.abc import Iterable, Iterator
from datetime import datetime
from functools import partial

from mcp_server.core import wire
from mcp_server.core.alerts import Alert, spoken_at
from mcp_server.core.call import Call, Errand
from mcp_server.core.callers import PEOPLE
from mcp_server.core.feature import Job
from mcp_server.core.replies import Option, Question, Refusal, Reply, Step
from mcp_server.core.store import Database, first, rows
from mcp_server.core.tools import tool
from mcp_server.features import commitments, lists
from mcp_server.features.commitments import Promise, is_same_task
from mcp_server.features.diary import shelf
from mcp_server.features.diary.model_reading import read_by_model
from mcp_server.features.diary.privacy import KEEP_FROM_MODELS, may_ask_a_model
from mcp_server.features.diary.shelf import Entry

WORTH_READING_SECONDS = 14 * 24 * 3600
UNANSWERED_SECONDS = 3600
"""A proposal that was said and ignored then makes way for the next."""


def settle(db: Database, tasks: Iterable[str]) -> None:
    """These are known: no entry that is still to be read again may bring them up."""
    sql = "INSERT OR IGNORE INTO diary_settled_tasks SELECT id, ? FROM diary_entries WHERE awaits_reading"
    for task in tasks:
        db.execute(sql, (task,))
        for missed_id, promise in missed(db):
            if is_same_task(task, promise.task):
                db.execute("DELETE FROM diary_missed_promises WHERE id = ?", (missed_id,))


def on_items_closed(call: Call, event: lists.ItemsTicked | lists.ItemsRemoved) -> None:
    settle(call.db, (item.text for item in event.items if item.list == lists.TO_DO))


def on_tasks_added(call: Call, event: lists.TasksAdded) -> None:
    settle(call.db, (item.text for item in event.new))


def missed(db: Database, entry: Entry | None = None) -> list[tuple[int, Promise]]:
    sql = "SELECT id, promise FROM diary_missed_promises WHERE ?1 IS NULL OR entry_id = ?1 ORDER BY id"
    return [(id_, wire.loads(Promise, promise)) for id_, promise in rows(db, sql, entry.id if entry else None)]


def alerts(call: Call) -> Iterator[Alert]:
    """One at a time. The statement stays on the screen, so only the question names the task."""
    for missed_id, promise in missed(call.db)[:1]:
        answer = Step("answer_missed_promise", {"missed_id": missed_id})
        yes, no = answer.with_(add=True), answer.with_(add=False)
        prompt = f"Shall I add to the to-do list: {commitments.write_promise(promise, call.now.date())}?"
        question = Question(prompt, (Option("yes", yes), Option("no", no)), on_drop=no)
        statement = "Reading your diary again, I found something I may have missed."
        yield Alert(_key(missed_id), statement, question=question, acknowledge=no, topic="diary")


@tool("Answer a second reading", "changes", roles=PEOPLE)
def answer_missed_promise(call: Call, missed_id: int, add: bool) -> Reply:
    """Put on the to-do list, or let go, a promise that a second reading of the diary found."""
    promise = dict(missed(call.db)).get(missed_id)
    if promise is None:
        raise Refusal("That has already been settled.", code="not_found")
    settle(call.db, [promise.task])
    if not add:
        return Reply("Okay, I'll leave it off.", did="leaving that off")
    commitment, _ = commitments.note(call, promise)
    named = commitments.write_promise(commitment.promise, call.now.date())
    return Reply(f"Added to the to-do list: {named}.", view=commitments.VIEW, did=f"adding {named}")


def let_lapse(call: Call) -> tuple[()]:
    oldest = call.steady_instant - WORTH_READING_SECONDS
    sql = "SELECT id FROM diary_entries WHERE awaits_reading AND (at < ? OR ?)"
    for (entry_id,) in rows(call.db, sql, oldest, KEEP_FROM_MODELS.get(call.db)):  # a later yes is for later entries
        _close(call.db, entry_id)
    call.db.execute(
        "DELETE FROM diary_missed_promises WHERE (SELECT at FROM diary_entries WHERE id = entry_id) < ?", (oldest,)
    )
    for missed_id, _ in missed(call.db)[:1]:
        if (spoken_at(call, _key(missed_id)) or call.instant) < call.instant - UNANSWERED_SECONDS:
            call.db.execute("DELETE FROM diary_missed_promises WHERE id = ?", (missed_id,))
    return ()


def _key(missed_id: int) -> str:
    return f"diary:missed:{missed_id}"


def _next(call: Call) -> Entry | None:
    entry = shelf.next_unread(call.db)
    return entry if entry and may_ask_a_model(call) else None


async def _read_again(errand: Errand) -> None:
    while True:
        entry, zone = await errand.transact(lambda call: (_next(call), call.zone))
        if entry is None:
            return
        promises, engine = await read_by_model(errand, entry.text, datetime.fromtimestamp(entry.at, zone), patient=True)
        if not engine and not await errand.model_is_usable():
            return  # it has gone again, and the entry waits for its return
        await errand.transact(partial(_propose, entry=entry, promises=promises or []))


def _propose(call: Call, entry: Entry, promises: list[Promise]) -> None:
    if not first(call.db, "SELECT awaits_reading FROM diary_entries WHERE id = ?", entry.id):
        return  # deleted meanwhile
    known = [task for (task,) in rows(call.db, "SELECT task FROM diary_settled_tasks WHERE entry_id = ?", entry.id)]
    known += [each.task for each in commitments.everything(call.db)] + [each.task for _, each in missed(call.db)]
    for promise in promises:
        if not commitments.tasks_meant(promise.task, known)[1]:
            call.db.execute("INSERT INTO diary_missed_promises VALUES (NULL, ?, ?)", (entry.id, wire.dumps(promise)))
            known.append(promise.task)
    _close(call.db, entry.id)


def _close(db: Database, entry_id: int) -> None:
    db.execute("UPDATE diary_entries SET awaits_reading = false WHERE id = ?", (entry_id,))
    db.execute("DELETE FROM diary_settled_tasks WHERE entry_id = ?", (entry_id,))


SECOND_READING = Job(lambda call: _next(call) is not None, _read_again)
