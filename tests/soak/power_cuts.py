"""Power cuts in the middle of mixed writes: what was not synced is dropped, or survives in random sectors."""

import argparse
import asyncio
import random
import shutil
import tempfile
from collections import Counter
from pathlib import Path

from appliance.home.lifecycle import DATABASE
from tests.kit.receiver import Receiver
from tests.soak.disks import VolatileDisk
from tests.soak.story import Phone, Story, tally

LIFE_LENGTHS = (10, 60, 200, 400, 1200)
"""In writes and syncs, at most. Short lives put one cut straight after another, and the longest outlasts
the making of a new household."""


async def run(folder, *, cuts, seed, rounds):
    dice, counts, phone, home = random.Random(seed), Counter(), Phone(folder / "phone"), folder / "home"
    with Receiver(phone.take) as receiver, VolatileDisk(dice).installed() as disk:
        story = await Story.lived(folder / "undisturbed", phone, receiver.address(), seed=seed, rounds=rounds)
        done = 0
        while counts["cuts"] < cuts:
            disk.watch(home / DATABASE, cut_at=dice.randrange(dice.choice(LIFE_LENGTHS)))
            places = []

            def acknowledge(place, places=places):
                return places.append(place) if disk.left is None else "stop"

            await story.resume(home, done, acknowledge)
            done = tally(counts, places, done)
            if disk.left is not None:
                counts["cuts"] += 1
                shutil.rmtree(home)
                home.mkdir()
                for name, content in disk.left.items():
                    (home / name).write_bytes(content)
            if done == len(story.chores) or counts["cuts"] == cuts:
                disk.watch(None, cut_at=0)
                await story.finish(home, done)
                shutil.rmtree(home)
                counts["households"] += 1
                done = 0
    return counts


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--cuts", type=int, default=500)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--rounds", type=int, default=12, help="the length of the story")
    with tempfile.TemporaryDirectory() as scratch:
        for name, count in asyncio.run(run(Path(scratch), **vars(parser.parse_args()))).items():
            print(f"{name}: {count}")
    print("No acknowledged write lost, no action half done, no approval spent twice.")
