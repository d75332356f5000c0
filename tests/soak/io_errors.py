"""Each read, write and sync of each chore fails in turn: once, for good, and as a full disk.

The reply must match what is stored, both in the running household and in the files that a crash would leave. The same
household then gets the next try, so it must have recovered.
"""

import argparse
import asyncio
import logging
import random
import shutil
import tempfile
from collections import Counter
from contextlib import closing
from itertools import count
from pathlib import Path

import apsw

from appliance.home.lifecycle import DATABASE
from tests.kit.receiver import Receiver
from tests.soak.disks import FailingDisk
from tests.soak.story import LOOK, Broken, Phone, Story, differences, digests, opened, state_of

WAYS = {"once": {}, "for good": {"for_good": True}, "disk full": {"for_good": True, "full": True}}


async def run(folder, *, seed, rounds, one_in):
    dice, counts, phone = random.Random(seed), Counter(), Phone(folder / "phone")
    with Receiver(phone.take) as receiver, FailingDisk().installed() as disk:
        story = await Story.lived(folder / "undisturbed", phone, receiver.address(), seed=seed, rounds=rounds)
        async with opened(folder / "home") as household:
            for number in range(len(story.chores)):
                with closing(apsw.Connection(":memory:")) as before:
                    await household._store.outside_transaction(lambda db: _copy(db, before))
                    for way in WAYS.values():
                        for io in count(dice.randrange(one_in), one_in):
                            outcome = await _try(story, number, household, before, disk, io, way)
                            if outcome is None:
                                break
                            counts[outcome] += 1
                await story.do(household, number)
            await story.check_ending(household)
    return counts


async def _try(story, number, household, before, disk, io, way):
    """What came of failing this I/O, or None if the chore has no such. The household is left as it was."""
    store, step = household._store, story.chores[number]
    await store.outside_transaction(lambda db: db.release_memory())  # or it would read nothing from the disk
    disk.fail(io, **way)
    result = await story.do(household, number)
    failed = disk.heal()
    found, (unchanged, whole) = await state_of(household), story.states[number : number + 2]
    after_a_crash = found if failed in (None, "read") else _as_a_crash_leaves(store.path)
    if step == LOOK:
        outcome, allowed = "in the background", [unchanged, whole]
    elif result.status == story.statuses[number] and result.data.get("error") not in ("storage", "internal"):
        outcome, allowed = "done all the same", [whole]
    elif failed and result.data.get("error") == "storage":
        is_sure = "Nothing was changed" in result.speech
        outcome, allowed = ("refused", [unchanged]) if is_sure else ("said to be in doubt", [unchanged, whole])
    else:
        outcome, allowed = "", []
    for state, when in ((found, "now"), (after_a_crash, "after a crash")):
        if state not in allowed:
            raise Broken(
                f"{step.tool}, with {failed} {io} failing {way}, said {result and result.speech!r}, "
                f"and {when} has changed: {differences(state, unchanged) or 'nothing'}"
            )
    if found != unchanged or step == LOOK:
        await store.outside_transaction(lambda db: _copy(before, db))
        await store.scrub()
    return failed and f"{failed} failed, {outcome}"


def _copy(source, target):
    with target.backup("main", source, "main") as backup:
        backup.step()


def _as_a_crash_leaves(database):
    with tempfile.TemporaryDirectory(dir=database.parent.parent) as scratch:
        for name in (DATABASE, f"{DATABASE}-wal"):
            shutil.copy(database.with_name(name), scratch)
        with closing(apsw.Connection(str(Path(scratch, DATABASE)), apsw.SQLITE_OPEN_READONLY, "unix")) as db:
            return digests(db)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--rounds", type=int, default=1, help="the length of the story")
    parser.add_argument("--one-in", type=int, default=1, metavar="N", help="fail only every Nth I/O")
    logging.disable()
    with tempfile.TemporaryDirectory() as scratch:
        outcomes = asyncio.run(run(Path(scratch), **vars(parser.parse_args())))
    for name, times in sorted(outcomes.items()):
        print(f"{name}: {times}")
    print(f"Of {outcomes.total()} faults, every reply matched what was stored.")
