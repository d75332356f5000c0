"""A seeded afternoon of mixed writes, and what the household must hold after each of them.

The story is first lived undisturbed, noting a digest of every table after each chore. However a later telling is
interrupted, the household must come back as it was after the last acknowledged chore, or after the whole of the next.
Anything else is a lost write or a half-done action.
"""

import base64
import hashlib
import random
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass, field
from datetime import UTC, datetime
from pathlib import Path
from unittest.mock import patch

from appliance.home.lifecycle import open_household
from mcp_server.core.callers import COMMAND_LINE, KITCHEN
from mcp_server.core.replies import Step
from mcp_server.core.scheduler import Scheduler
from mcp_server.core.store import first, rows

START = datetime(2027, 3, 9, 18, tzinfo=UTC)
CHORE_SECONDS = 20
FOODS = ("milk", "eggs", "rice", "butter", "onions", "flour", "lentils", "apples", "coffee", "pasta", "honey", "oats")

LOOK = Step("look")
"""No tool: the scheduler catches up, which sends what is in the outbox."""

STEADY_PART = {
    "alerts": "SELECT * FROM alerts WHERE key != 'backup:failed'",
    "backup_state": "SELECT reset_due FROM backup_state",
    "ledger": "SELECT id, at, caller, tool, status, changed FROM ledger",
    "outbox_deliveries": "SELECT NULL",
    "outbox_messages": "SELECT number, id, title, queued_at, expires_at FROM outbox_messages",
}
"""The rest of these tables is a timing, or a background job's progress, which `check_promises` judges."""


class Broken(AssertionError):
    """Trivet has not kept its word."""


@dataclass(frozen=True)
class Phone:
    """What the webhook has taken, in a file that any process can read."""

    log: Path

    def take(self, request):
        with suppress(ValueError), self.log.open("a") as log:  # a sender may be killed in mid-request
            print(request.json["id"], file=log)
        return {}

    def clear(self):
        self.log.write_text("")

    @property
    def taken(self):
        return set(self.log.read_text().split())


@dataclass
class Story:
    phone: Phone
    chores: list = field(default_factory=list)
    states: list = field(default_factory=list)
    """Before each chore, and after the last."""
    statuses: list = field(default_factory=list)

    @classmethod
    async def lived(cls, home, phone, address, *, seed, rounds):
        phone.clear()
        story, plot = cls(phone), _plot(random.Random(seed), address, rounds)
        async with opened(home) as household:
            story.states.append(await state_of(household))
            result = None
            with suppress(StopIteration):
                while True:
                    story.chores.append(plot.send(result))
                    result = await story.do(household, len(story.chores) - 1)
                    story.statuses.append(result and result.status)
                    story.states.append(await state_of(household))
            await story.check_ending(household)
        return story

    async def do(self, household, number):
        household.clock.advance_to(START.timestamp() + number * CHORE_SECONDS)
        step = self.chores[number]
        if step == LOOK:
            await Scheduler(household).catch_up()
            return None
        with _ids_from(number):
            return await household.call(COMMAND_LINE if step.tool == "set_setting" else KITCHEN, step)

    async def resume(self, home, done, acknowledge):
        """Open a home on which `done` chores were acknowledged, check it, and carry on to the end.

        `acknowledge` is given the count of chores done: first as it was found, and then after each one.
        """
        async with opened(home) as household:
            acknowledge(done := await self.place_of(household, done))
            for number in range(done, len(self.chores)):
                result = await self.do(household, number)
                if result and result.status != self.statuses[number]:
                    raise Broken(f"Chore {number}, {self.chores[number].tool}, now gives: {result.speech}")
                if acknowledge(number + 1) == "stop":
                    return

    async def finish(self, home, done):
        """Undisturbed: live the rest, see that all is there, and that the outbox empties."""
        await self.resume(home, done, lambda place: None)
        async with opened(home) as household:
            await self.check_ending(household)

    async def place_of(self, household, done):
        if (household.custodian.database.parent / "damaged").exists():
            raise Broken(f"After {done} chores, the household was taken for damaged.")
        await household.transact(lambda call: check_promises(call.db, self.phone))
        found = await state_of(household)
        for place in (done, done + 1):
            if found in self.states[place : place + 1]:
                return place
        if found in self.states[:done]:
            raise Broken(f"Acknowledged writes are lost: {self.states.index(found)} chores of {done} are there.")
        raise Broken(f"Chore {done} is half done: it differs in {differences(found, self.states[done])}.")

    async def check_ending(self, household):
        if (found := await state_of(household)) != self.states[-1]:
            raise Broken(f"The story ends differently in {differences(found, self.states[-1])}.")
        household.clock.advance_to(household.clock.read().instant + 600)  # past the longest wait between two tries
        await Scheduler(household).catch_up()
        queued = await household.transact(lambda call: rows(call.db, "SELECT id FROM outbox_messages"))
        if unmatched := {id_ for (id_,) in queued} ^ self.phone.taken:
            raise Broken(f"Queued but never sent, or sent but never queued: {unmatched}")
        self.phone.clear()


@asynccontextmanager
async def opened(home):
    with _ids_from("boot"):  # one boot throughout, as for a daemon that is restarted
        async with open_household(home, START) as household:
            yield household


def tally(counts, places, done):
    """Count what one life acknowledged. Returns how many chores are done now."""
    if not places:
        return done
    counts["chores acknowledged"] += places[-1] - places[0]
    counts["chores found whole, though not acknowledged"] += places[0] - done
    return places[-1]


def check_promises(db, phone):
    if first(db, "PRAGMA integrity_check") != "ok" or rows(db, "PRAGMA foreign_key_check"):
        raise Broken("The database fails its own checks.")
    if unsent := {id_ for (id_,) in rows(db, "SELECT id FROM outbox_messages WHERE sent_at")} - phone.taken:
        raise Broken(f"Marked as sent, but the phone never had {unsent}.")
    counts = [  # the story approves nothing but orders
        first(db, "SELECT count(*) FROM proposals WHERE state = 'approved'"),
        first(db, "SELECT count(handed_off_at) FROM orders"),
        first(db, "SELECT count(*) FROM outbox_messages WHERE id GLOB 'order-*'"),
    ]
    if len(set(counts)) > 1:
        raise Broken("{} approvals gave {} orders and {} messages.".format(*counts))


async def state_of(household):
    return await household.transact(lambda call: digests(call.db))


def digests(db):
    found = {}
    for (table,) in rows(db, "SELECT name FROM pragma_table_list WHERE schema = 'main' AND type = 'table'"):
        content = sorted(map(repr, db.execute(STEADY_PART.get(table, f"SELECT * FROM {table}"))))
        found[table] = hashlib.sha256("".join(content).encode()).digest()
    del found["sqlite_schema"]
    return found


def differences(one, other):
    return ", ".join(table for table in one if one[table] != other.get(table))


def _ids_from(seed):
    dice = random.Random(seed)
    return patch("secrets.token_hex", lambda size: dice.randbytes(size).hex())


def _plot(dice, address, rounds):
    """Yields each chore, and is sent its result. A round has every scene once, in any order."""
    yield from _must("set_setting", name="notify_webhook", value=address)
    for _ in range(rounds):
        for scene in dice.sample(SCENES, len(SCENES)):
            yield from scene(dice)


def _must(tool, status="ok", /, **arguments):
    result = yield Step(tool, arguments)
    if result.status != status:
        raise Broken(f"Undisturbed, {tool} gives {result.status}: {result.speech}")
    return result


def _shop(dice):
    """Ticking off stocks the pantry, which is another feature's table."""
    foods = dice.sample(FOODS, 3)
    yield from _must("add_to_list", items=foods)
    yield from _must("change_list", action="tick", items=foods[:2])


def _run_out(dice):
    yield from _must("update_pantry", action="out", items=dice.sample(FOODS, 2))


def _cook(dice):
    name = dice.choice(FOODS)
    yield from _must("start_timer", seconds=dice.randrange(120, 900), name=name)
    yield from _must("change_timer", action="pause", name=name)
    yield from _must("change_timer", action="cancel", name=name)


def _think_again(dice):
    yield from _must("update_pantry", action="bought", items=[f"2 kg {food}" for food in dice.sample(FOODS, 3)])
    yield from _must("undo_change")


def _order(dice):
    yield from _must("add_to_list", items=[dice.choice(FOODS)])
    drafted = yield Step("draft_order")
    if drafted.status == "needs_input":
        drafted = yield from _must("draft_order", "needs_approval", any_product=True)
    yes = drafted.question.option("yes").call
    yield from _must(yes.tool, **yes.arguments)
    yield from _must(yes.tool, "error", **yes.arguments)
    yield LOOK
    yield from _must("receive_order")


def _send(dice):
    yield from _must("send_to_phone", note=f"Back at {dice.randrange(1, 12)}")
    yield LOOK


def _bring_receipts(dice):
    lines = [f"2027-02-{dice.randrange(1, 28):02},{food},{dice.randrange(1, 9)},kg" for food in dice.sample(FOODS, 8)]
    content = "\n".join(["date,item,quantity,unit", *lines])
    yield from _must("import_file", name="receipts.csv", content_base64=base64.b64encode(content.encode()).decode())


SCENES = (_shop, _run_out, _cook, _think_again, _order, _send, _bring_receipts)
