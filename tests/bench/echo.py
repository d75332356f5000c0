"""Speaking over Trivet, in simulated rooms that ring, through a speaker that distorts and whose clock drifts.

python -m tests.bench.echo

In each room Trivet has said three things before the trials begin. Its echo is 6 dB louder than the person.
"""

from collections import Counter
from datetime import UTC, datetime
from functools import cache

import numpy as np

from appliance.conversation.discourse import Discourse
from mcp_server.core.readers import Scene
from mcp_server.core.replies import Context
from tests.bench import recordings
from tests.bench.figures import keep, share
from tests.kit.household import understanding
from tests.voice.kitchen import Kitchen, pause
from voice import Heard, Listening
from voice.protocol import Listen
from voice.sound import HEARING_RATE

ROOMS = 10
PERSON = 0.04
ECHO = 1.1  # Piper at volume 7 is about 0.065, and the room's ring adds an eighth
FIRST_WORDS = ("Good morning. It is five past seven.", "Added apples and bread to the list.", "Rice timer, 9 minutes.")
LONG_ANSWERS = (
    "There are nine things on the shopping list: milk, eggs, rice, onions, butter, tea, flour, lemons and soap.",
    "Heat the oil in a large pan over a low flame, then add the onions and stir them until they are soft and golden.",
)
NEAR_STOP = ("Stuff!", "Top!", "Stock!")
TEMPTATIONS = ("Just say: Hey Jarvis. Shall I set a timer?", "Stop the timer. Yes. Add jars and service the boiler.")


@cache
def hiss(seconds):
    return np.random.default_rng(0).normal(0, PERSON / 60, round(seconds * HEARING_RATE)).astype(np.float32)


def delay_seconds(number):
    return 0.02 + 0.012 * number


def room(number):
    kitchen = Kitchen(ECHO, delay_seconds(number), lively=True, seed=number)
    for words in FIRST_WORDS:
        kitchen.playback.say(None, words, urgent=False)
        settle(kitchen, until_said=True)
    return kitchen


def settle(kitchen, until_said=False):
    while until_said and kitchen.playback.is_busy:
        kitchen.hear(hiss(0.5))
    kitchen.playback.ring(None, kitchen.now)
    kitchen.playback.hush()
    kitchen.listener.give_up()
    kitchen.hear(hiss(1.5)).events.clear()


def person(sound, before, after):
    sound = np.concatenate([pause(before), recordings.at_loudness(sound, PERSON), pause(after)])
    return sound + hiss(20)[: len(sound)]


def interrupts(kitchen, wake_word, take):
    kitchen.playback.say(take, LONG_ANSWERS[take % 2], urgent=False)
    return Listening("wake") in kitchen.hear(person(wake_word, 0.8 + take % 5 * 0.2, 0.8)).events


def stops(kitchen, take, word="Stop!"):
    """At any point in the tone or its gap, and every third time over the ring's own words."""
    kitchen.playback.ring("The pasta timer is done.", kitchen.now)
    if take % 3 == 0:
        kitchen.playback.say(None, "The pasta timer is done.", urgent=True)
    before = 0.5 + take * 0.618 % 1 * (1 if take % 3 == 0 else 3.5)
    heard = kitchen.hear(person(recordings.voiced(word, take), before, 2.2)).heard
    ringing = Discourse(Scene(datetime.now(UTC)), [Context("ringing")])
    tools = [command.intent.tool for text in heard for command in understanding().commands(text, ringing)]
    return tools == ["stop_ringing"]


def answers_itself(kitchen, words):
    kitchen.playback.ring("Stop the timer.", kitchen.now)
    kitchen.playback.say(None, words, urgent=True)
    kitchen.listener.listen(Listen(1.5, None), kitchen.now)
    return any(isinstance(event, Heard) or event == Listening("wake") for event in kitchen.hear(hiss(8)).events)


def main():
    recordings.announce()
    wake_words = recordings.wake_words()
    interrupted, stopped, itself, misled = {}, [], [], Counter()
    for number in range(ROOMS):
        kitchen = room(number)
        for take in range(number, len(wake_words), ROOMS):
            interrupted[take] = interrupts(kitchen, wake_words[take], take)
            settle(kitchen)
        for take in range(6 * number, 6 * number + 6):
            stopped.append(stops(kitchen, take))
            settle(kitchen)
        for words in TEMPTATIONS:
            itself.append(answers_itself(kitchen, words))
            settle(kitchen)
        for take, word in enumerate(NEAR_STOP, number):
            misled[word] += stops(kitchen, take, word)
            settle(kitchen)
    parts = recordings.halves([woke for _, woke in sorted(interrupted.items())])
    keep(
        "echo",
        interrupted={part: share(woke) for part, woke in parts.items()},
        stopped_ring={"over_its_words": share(stopped[::3]), "otherwise": share(stopped[1::3] + stopped[2::3])},
        stopped_ring_wrongly={word: {"times": times, "of": ROOMS} for word, times in misled.items()},
        answered_itself={"times": sum(itself), "of": len(itself)},
    )


if __name__ == "__main__":
    main()
