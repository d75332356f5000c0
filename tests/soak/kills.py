"""SIGKILL at random moments, in the middle of mixed writes. Each life is a fork, which opens and checks the home."""

import argparse
import asyncio
import multiprocessing
import os
import random
import signal
import sys
import tempfile
import time
from collections import Counter
from contextlib import contextmanager
from functools import partial
from pathlib import Path

from tests.kit.receiver import Receiver
from tests.soak.story import Broken, Phone, Story, tally

FORK = multiprocessing.get_context("fork")
PATIENCE_SECONDS = 120
MOST_CHORES_A_LIFE = 5
KILLED_WHILE_OPENING = 0.15


def run(folder, *, kills, seed, rounds):
    dice, counts, phone = random.Random(seed), Counter(), Phone(folder / "phone")
    with _forked(_answer_the_phone, phone) as (_, line):
        address = _next(line)
        began = time.monotonic()
        story = asyncio.run(Story.lived(folder / "undisturbed", phone, address, seed=seed, rounds=rounds))
        chore_seconds = (time.monotonic() - began) / len(story.chores)
        done, opening_seconds = 0, chore_seconds
        while counts["kills"] < kills:
            began, places, home = time.monotonic(), [], folder / f"home-{counts['households']}"
            with _forked(_live, story, home, done) as (life, line):
                if dice.random() < KILLED_WHILE_OPENING:
                    life.join(dice.uniform(0, opening_seconds))
                else:
                    places.append(_next(line))
                    opening_seconds = time.monotonic() - began
                    places += [_next(line) for _ in range(dice.randrange(MOST_CHORES_A_LIFE))]
                    life.join(dice.uniform(0, chore_seconds))
                life.kill()
                life.join()
                places = [place for place in (*places, *iter(partial(_next, line), None)) if place is not None]
            if life.exitcode not in (0, -signal.SIGKILL):
                raise Broken(f"A life ended by itself with status {life.exitcode}, after {dict(counts)}.")
            counts["kills"] += life.exitcode != 0
            counts["kills while opening"] += not places
            done = tally(counts, places, done)
            if done == len(story.chores) or counts["kills"] == kills:
                asyncio.run(story.finish(home, done))
                counts["households"] += 1
                done = 0
    return counts


def _live(line, story, home, done):
    asyncio.run(story.resume(home, done, line.send))


def _answer_the_phone(line, phone):
    """In a process of its own, since one with threads cannot safely fork."""
    sys.stderr = open(os.devnull, "w")  # noqa: SIM115, PTH123  it would complain of every caller that is killed
    with Receiver(phone.take) as receiver:
        line.send(receiver.address())
        multiprocessing.parent_process().join()


@contextmanager
def _forked(target, *arguments):
    ours, theirs = FORK.Pipe(duplex=False)
    process = FORK.Process(target=target, args=(theirs, *arguments))
    process.start()
    theirs.close()
    try:
        yield process, ours
    finally:
        process.kill()
        process.join()
        ours.close()


def _next(line):
    """None once the process has gone."""
    if not line.poll(PATIENCE_SECONDS):
        raise Broken(f"A life said nothing for {PATIENCE_SECONDS} s.")
    try:
        return line.recv()
    except EOFError:
        return None


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kills", type=int, default=500)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--rounds", type=int, default=12, help="the length of the story")
    with tempfile.TemporaryDirectory() as scratch:
        for name, count in run(Path(scratch), **vars(parser.parse_args())).items():
            print(f"{name}: {count}")
    print("No acknowledged write lost, no action half done, no approval spent twice.")
