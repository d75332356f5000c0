"""The second reading: once a model is back, it looks for promises that the grammar missed, and a person decides."""

from collections.abc import Iterable
from datetime import datetime
from functools import partial

from mcp_server.core.alert_state import spoken_at
from mcp_server.core.call import Call, Errand
from mcp_server.core.feature import Job
from mcp_server.core.store import Database
from mcp_server.features import commitments, lists
from mcp_server.features.commitments import Promise, is_same_task
from mcp_server.features.diary import store
from mcp_server.features.diary.alerts import alert_key
from mcp_server.features.diary.model.entry import Entry
from mcp_server.features.diary.service import may_ask_a_model, read_by_model
from mcp_server.features.diary.settings import KEEP_FROM_MODELS

WORTH_READING_SECONDS = 14 * 24 * 3600
UNANSWERED_SECONDS = 3600
"""A proposal that was said and ignored then makes way for the next."""


def settle(db: Database, tasks: Iterable[str]) -> None:
    """These are known: no entry that is still to be read again may bring them up."""
    for task in tasks:
        store.note_settled(db, task)
        for missed_id, promise in store.missed(db):
            if is_same_task(task, promise.task):
                store.drop_missed(db, missed_id)


def on_items_closed(call: Call, event: lists.ItemsTicked | lists.ItemsRemoved) -> None:
    settle(call.db, (item.text for item in event.items if item.list == lists.TO_DO))


def on_tasks_added(call: Call, event: lists.TasksAdded) -> None:
    settle(call.db, (item.text for item in event.new))


def let_lapse(call: Call) -> tuple[()]:
    oldest = call.steady_instant - WORTH_READING_SECONDS
    store.give_up_readings(call.db, oldest, every=KEEP_FROM_MODELS.get(call.db))  # a later yes is for later entries
    for missed_id, _ in store.missed(call.db)[:1]:
        if (spoken_at(call, alert_key(missed_id)) or call.instant) < call.instant - UNANSWERED_SECONDS:
            store.drop_missed(call.db, missed_id)
    return ()


def _next(call: Call) -> Entry | None:
    entry = store.next_unread(call.db)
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
    if not store.awaits_reading(call.db, entry):
        return  # deleted meanwhile
    known = store.settled_tasks(call.db, entry)
    known += [each.task for each in commitments.everything(call.db)] + [each.task for _, each in store.missed(call.db)]
    for promise in promises:
        if not commitments.tasks_meant(promise.task, known)[1]:
            store.note_missed(call.db, entry, promise)
            known.append(promise.task)
    store.close_reading(call.db, entry.id)


SECOND_READING = Job(lambda call: _next(call) is not None, _read_again)
