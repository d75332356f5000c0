"""Commands with a 600 ms pause in them, in a room with an echo, on a simulated clock. Always synthetic speech.

python -m tests.bench.pauses

Trivet may answer the first half. The result is right if the household ends as one that was typed the whole.
"""

import asyncio
import tempfile
from contextlib import AsyncExitStack
from datetime import datetime
from pathlib import Path

import numpy as np

from appliance.console.chat import open_chat
from appliance.models import models_folder
from tests.bench import recordings
from tests.bench.echo import hiss, settle
from tests.bench.figures import keep, share
from tests.bench.judge import household_judge
from tests.voice.kitchen import Kitchen, pause
from voice import Heard, Voice, VoiceConfig
from voice.sound import HEARING_RATE

FOODS = ("milk", "eggs", "apples", "butter", "onions", "coffee", "sugar", "bananas", "potatoes", "chicken")
NUMBERS = ("ten", "five", "twelve", "twenty", "seven")
COMMANDS = (
    *((f"Add {food}", f"and {FOODS[at - 3]}.") for at, food in enumerate(FOODS)),
    *((f"Add {food}", "to the shopping list.") for food in FOODS[:5]),
    *((f"Put {food} and", f"{FOODS[at]} on the list.") for at, food in enumerate(FOODS[5:])),
    *((f"We need {food}", f"and some {FOODS[at]}.") for at, food in enumerate(FOODS[5:])),
    *((f"Set a timer for {number} minutes", "and thirty seconds.") for number in NUMBERS),
    *(("Set a timer for", f"{number} minutes.") for number in NUMBERS),
    *(("Set a timer", f"for {number} minutes.") for number in NUMBERS),
    *((f"Set a timer for {number} minutes", "for the chicken.") for number in NUMBERS),
    *((f"Set a timer for {number}", "seconds.") for number in NUMBERS),
)
CHECKS = ("what's on the shopping list", "what timers are running")


async def household_after(steps):
    async with AsyncExitStack() as stack:
        home = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        chat = await open_chat(stack, home, datetime(2027, 3, 9, 15))
        aloud = chat.aloud(Voice(VoiceConfig(models_folder())))
        for step in steps:
            await (aloud(step) if isinstance(step, Heard) else chat.hear(step))
        return [(await chat.hear(check)).speech.lower() for check in CHECKS]


def main():
    answers = ("Added that to the shopping list.", "Timer, 10 minutes.")
    kitchen = Kitchen(0.7, 0.05, 0.25, household_judge(), lambda text: answers["timer" in text], lively=True)
    for words in answers * 3:  # it answers early only once it knows the room
        kitchen.playback.say(None, words, urgent=False)
        settle(kitchen, until_said=True)
    right, whole, taken_back = [], [], 0
    for take, halves in enumerate(COMMANDS):
        first, second = (recordings.at_loudness(recordings.voiced(half, take), 0.05) for half in halves)
        sound = np.concatenate([pause(0.5), first, pause(0.6), second, pause(2.5)])
        kitchen.listener.wake(began := kitchen.now)
        heard = [event for event in kitchen.hear(sound + hiss(20)[: len(sound)]).events if isinstance(event, Heard)]
        settle(kitchen, until_said=True)
        taken_back += any(event.revises for event in heard)
        whole.append(bool(heard) and heard[-1].speech_ended_at > began + 1.1 + len(first) / HEARING_RATE)
        right.append(asyncio.run(household_after(heard)) == asyncio.run(household_after([" ".join(halves)])))
        if not right[-1]:
            print(" … ".join(halves), "was heard as", [event.text for event in heard], flush=True)
    keep(
        "pauses", "synthetic speech", paused_commands=share(right), heard_to_the_end=share(whole), taken_back=taken_back
    )


if __name__ == "__main__":
    main()
