"""The real ear, mouth and models on a clock that moves with the sound, so that a minute takes a moment."""

from functools import cache

import numpy as np
import soxr

from appliance.models import models_folder
from tests.soundcard import whisper
from voice import Heard, VoiceConfig
from voice.detectors import WakeDetector
from voice.ear import Ear
from voice.mixer import Mixer
from voice.mouth import Mouth
from voice.sound import FRAME_SAMPLES, FRAME_SECONDS, HEARING_RATE, SPEAKING_RATE, silence
from voice.synthesiser import Synthesiser


def pause(seconds):
    return silence(round(seconds * HEARING_RATE))


@cache
def piper():
    return Synthesiser(VoiceConfig(models_folder()).piper_model())


class Kitchen:
    """The microphone hears the speaker at `echo` times its loudness, `echo_seconds` late."""

    def __init__(self, echo=0.5, echo_seconds=0.1, thinking_seconds=0.2):
        self.now, self.events, self.speaker = 0.0, [], []
        self.mixer = Mixer(volume=7)
        self.mouth = Mouth(piper(), self.mixer, self, self.events.append)
        self.ear = Ear(WakeDetector("hey_jarvis"), 0.5, whisper(), self, self.mouth, self.mixer, self.events.append)
        self._echo, self._in_the_air = echo, pause(echo_seconds + FRAME_SECONDS)
        self._thinking_seconds, self._jobs = thinking_seconds, []
        self._resampler = soxr.ResampleStream(SPEAKING_RATE, HEARING_RATE, 1, quality="QQ")

    @property
    def heard(self):
        return [event.text for event in self.events if isinstance(event, Heard)]

    def run(self, job, then):
        self._jobs.append((self.now + self._thinking_seconds, job, then))

    def hear(self, *sounds):
        sound = np.concatenate(sounds)
        for frame in np.pad(sound, (0, -len(sound) % FRAME_SAMPLES)).reshape(-1, FRAME_SAMPLES):
            while self._jobs and self._jobs[0][0] <= self.now:
                _, job, then = self._jobs.pop(0)
                then(job())
            self.mouth.tick(self.now, self.ear.room, self.ear.person_speaking)
            self.speaker.append(self.mixer.render(round(FRAME_SECONDS * SPEAKING_RATE), self.now))
            air = np.concatenate([self._in_the_air, self._resampler.resample_chunk(self.speaker[-1])])
            self._in_the_air = air[FRAME_SAMPLES:]
            self.now += FRAME_SECONDS
            self.ear.hear(frame + self._echo * air[:FRAME_SAMPLES], self.now, in_room=True)
        return self
