"""People for the spoken benchmarks: a synthetic voice at some speed, in a room with kitchen noise."""

import hashlib
import re
import zlib
from dataclasses import dataclass
from functools import cache

import numpy as np
import platformdirs

from appliance.audio.tuning import names_in_view
from appliance.models import models_folder
from mcp_server.spoken.letters import write_letters
from mcp_server.spoken.phonetics import distance
from scripts.hearing import rooms, voices
from tests.bench import recordings
from tests.voice.kitchen import Kitchen, pause
from voice import Heard, Voice, VoiceConfig

VOICES = {"tuned": voices.TUNED, "unseen": voices.UNSEEN}
PACES, DECIBELS_OVER_NOISE = (0.9, 1.05, 1.25), (10, 20, 30)
NAME_QUESTION = re.compile(r"Did you mean (\w+).*|Shall I save it, spelt ([\w-]+).*|is spelt ([\w-]+)\. Is that right")
MOST_ANSWERS = 2
SPOKEN = platformdirs.user_cache_path("trivet") / "bench-speech"


def half_of(name):
    """Nothing was tuned on the unseen half's sentences or voices."""
    return "tuned" if zlib.crc32(name.encode()) % 2 else "unseen"


@dataclass(frozen=True)
class Speaker:
    voice: str
    pace: float
    decibels: int
    room: int

    @classmethod
    def of(cls, half, number):
        return cls(
            VOICES[half][number % 4],
            PACES[number // 4 % 3],
            DECIBELS_OVER_NOISE[(number // 4 + number // 12) % 3],
            number,
        )

    def sound(self, text, seconds_after=4):
        path = SPOKEN / f"{hashlib.sha256(repr((self.voice, self.pace, text)).encode()).hexdigest()}.npy"
        if not path.exists():
            SPOKEN.mkdir(parents=True, exist_ok=True)
            np.save(path, voices.speak(self.voice, text, self.pace).astype(np.float16))
        sound = np.concatenate([pause(0.5), np.load(path), pause(seconds_after)])
        sound = recordings.at_loudness(rooms.in_a_room(sound, np.random.default_rng(self.room)), 0.05)
        return recordings.in_noise(sound, self.decibels, zlib.crc32(text.encode()))


class Talk:
    """Each line is said after a tap, and goes through the real listener on a simulated clock."""

    def __init__(self, speaker):
        self.speaker, self.heard, self.names_asked, self._chat = speaker, [], 0, None

    def say(self, home, text):
        """If Trivet checks a name, the speaker says yes to the right one, and otherwise spells it."""
        speech = self.say_once(home, text)
        for _ in range(MOST_ANSWERS):
            if not (home.situation.open_question and (asked := NAME_QUESTION.search(speech))):
                break
            self.names_asked += 1
            name = next(filter(None, asked.groups())).replace("-", "")
            words = re.findall(r"[^\W\d]+", text)
            meant = min(words, key=lambda word: (word.lower() != name.lower(), distance(word, name)))
            answer = "Yes." if meant.lower() == name.lower() else f"No, it's spelt {write_letters(meant)}."
            speech = f"{speech[: asked.start()]} {self.say_once(home, answer)}"
        return speech

    def say_once(self, home, text):
        if home.chat is not self._chat:
            self._chat, self._voice = home.chat, Voice(VoiceConfig(models_folder()))
            self._step = home.chat.aloud(self._voice)
        kitchen, sound = _kitchen(), self.speaker.sound(text)
        _judges[:] = [lambda readings: home.portal.call(self._voice.judge, readings)]
        kitchen.listener.give_up()
        kitchen.events.clear()
        kitchen.listener.drafts.household = tuple(names_in_view(home.situation, home.household.catalogue))
        kitchen.listener.wake(kitchen.now)
        for part in np.array_split(sound, range(8192, len(sound), 8192)):
            if kitchen.hear(part, in_room=False).heard and not kitchen.listener.is_undecided:
                break
        turns = [home.portal.call(self._step, event) for event in kitchen.events if isinstance(event, Heard)]
        self.heard.append((text, "".join(kitchen.heard[-1:])))
        return turns[-1].speech if turns else home.say("")


_judges = []


@cache
def _kitchen():
    return Kitchen(echo=0, thinking_seconds=0.1, judge=lambda readings: _judges[0](readings))
