"""Sending what is queued, to each destination apart, until it is taken or its time is up."""

import asyncio
from collections.abc import Iterator
from functools import partial

from mcp_server.core.alerts import Alert
from mcp_server.core.call import Call, Errand
from mcp_server.core.feature import Job
from mcp_server.core.replies import Step, sentences
from mcp_server.features.outbox import shelf
from mcp_server.features.outbox.destinations import Destination, destinations
from mcp_server.features.outbox.message import Message
from mcp_server.spoken.lists import write_list
from mcp_server.spoken.words import capitalised

ALERT_SECONDS = 24 * 3600


def tick(call: Call) -> Iterator[float]:
    shelf.sweep(call)
    if shelf.open_messages(call.db):
        shelf.follow_clock(call)
    for message in shelf.open_messages(call.db):
        tries = [at for each in destinations(call.db) if (at := shelf.next_try(call, message, each)) is not None]
        if call.instant >= message.expires_at or (message.state == "sent" and not tries):
            shelf.close(call, message)
        else:
            yield min([message.expires_at, *tries])


def lost_alerts(call: Call) -> Iterator[Alert]:
    for message in shelf.lost_since(call.db, call.instant - ALERT_SECONDS):
        yield Alert(
            f"outbox:lost:{message.number}",
            sentences(
                f"I couldn't send “{message.title}” to your phone, and I've stopped trying.",
                why_not(call, message) or "Check the network and the notification settings.",
            ),
            acknowledge=Step("dismiss_unsent", {"number": message.number}),
            topic="unsent messages",
        )


def why_not(call: Call, message: Message) -> str:
    problems = shelf.problems(call.db, message, destinations(call.db))
    return f"{capitalised(write_list(problems))}." if problems else ""


def _due(call: Call) -> list[tuple[Message, Destination]]:
    return [
        (message, destination)
        for message in shelf.open_messages(call.db)
        if call.instant < message.expires_at
        for destination in destinations(call.db)
        if (at := shelf.next_try(call, message, destination)) is not None and at <= call.instant
    ]


async def _send_all(errand: Errand) -> None:
    """Each destination has a task of its own, so that one that hangs holds up no other."""
    busy: dict[Destination, asyncio.Task[None]] = {}
    async with asyncio.TaskGroup() as tasks:
        while True:
            busy = {destination: task for destination, task in busy.items() if not task.done()}
            for _, destination in await errand.transact(_due):
                if destination not in busy:
                    busy[destination] = tasks.create_task(_send_next(errand, destination))
            if not busy:
                return
            await asyncio.wait(busy.values(), timeout=1, return_when=asyncio.FIRST_COMPLETED)


async def _send_next(errand: Errand, destination: Destination) -> None:
    def begin(call: Call) -> Message | None:
        due = [message for message, each in _due(call) if each == destination]
        # The least tried first, or one that always hangs could keep the rest waiting.
        message = min(due, key=lambda message: shelf.tries(call.db, message, destination), default=None)
        if message:
            shelf.begin_try(call, message, destination)
        return message

    if message := await errand.transact(begin):
        problem = await destination.send(message)
        await errand.transact(partial(shelf.end_try, message=message, destination=destination, problem=problem))


SENDING = Job(due=lambda call: bool(_due(call)), run=_send_all)
