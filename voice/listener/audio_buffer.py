"""A buffer of the last few seconds of sound, or all of an open turn. It is held in memory only."""

from collections import deque
from dataclasses import dataclass
from itertools import takewhile

import numpy as np

from voice.listener.turn import SPEECH_BEGINS, SPEECH_CONTINUES, WAKE_WORD_SECONDS
from voice.sound import FRAME_SECONDS, HEARING_RATE, Samples, last_sound, silence

IDLE_SECONDS = 8.0
ONSET_FRAMES = 5  # a word begins this long before it stands out from Trivet's voice
TALK_SECONDS = 1.5
NEARER = 5.0
"""How many times louder than the talk in the room the wake word must be for the two to be told apart."""


@dataclass(frozen=True)
class Frame:
    ended_at: float
    samples: Samples
    energy: float
    speech: float
    """The probability that a person is speaking."""
    is_own: bool
    """All that it holds is what is left of Trivet's voice."""


class AudioBuffer:
    def __init__(self) -> None:
        self._frames: deque[Frame] = deque()

    def add(self, frame: Frame, needed_from: float) -> None:
        self._frames.append(frame)
        while self._frames[0].ended_at < needed_from - IDLE_SECONDS:
            self._frames.popleft()

    def clear(self) -> None:
        self._frames.clear()

    def between(self, start: float, end: float = np.inf) -> list[Frame]:
        latest_first = takewhile(lambda frame: frame.ended_at > start, reversed(self._frames))
        return [frame for frame in latest_first if frame.ended_at <= end][::-1]

    def speech(self, start: float, end: float = np.inf) -> list[Frame]:
        return [frame for frame in self.between(start, end) if frame.speech >= SPEECH_CONTINUES]

    def sound(self, start: float, end: float) -> Samples:
        """What was heard between two times, with silence where it was only Trivet."""
        frames = self.between(start, end)
        heard = (
            silence(len(frame.samples))
            if frame.is_own and not any(later.speech >= SPEECH_BEGINS for later in frames[at : at + ONSET_FRAMES + 1])
            else frame.samples
            for at, frame in enumerate(frames)
        )
        return np.concatenate([silence(0), *heard])

    def end_of_speech(self, start: float, end: float, search_seconds: float) -> float:
        """When its last sample was, which Silero knows only roughly."""
        frames, sound = self.between(start, end), self.sound(start, end)
        return frames[-1].ended_at - (len(sound) - last_sound(sound, search_seconds)) / HEARING_RATE if frames else end

    def loudness(self, start: float, end: float = np.inf, percentile: float = 70) -> float:
        """Of the speech between two times."""
        return float(np.percentile([frame.energy for frame in self.speech(start, end)] or [0.0], percentile))

    def is_quiet(self, start: float) -> bool:
        """Whether the latest frame has fallen back to the room's own noise, far below the speech since `start`."""
        energies = [frame.energy for frame in self.between(start)] or [0.0]
        room, speech = np.percentile(energies, [15, 90])
        return bool(energies[-1] < speech / 12 and energies[-1] < max(4 * room, speech / 1000))

    def is_fading(self, start: float) -> bool:
        """Whether the latest frame may be the soft end of a word, which Silero takes for silence."""
        energies = [frame.energy for frame in self.between(start)] or [0.0]
        return energies[-1] > max(8 * float(np.percentile(energies, 15)), max(energies) / 200)

    def talk_behind(self, woke_at: float) -> float:
        """How loud a television or other talk was before the wake word, if that was clearly nearer; or else 0."""
        began_at = woke_at - WAKE_WORD_SECONDS
        before = (began_at - IDLE_SECONDS, began_at - 0.3)
        talk = self.loudness(*before, percentile=90)
        is_talk = len(self.speech(*before)) * FRAME_SECONDS >= TALK_SECONDS
        return talk if is_talk and self.loudness(began_at, woke_at, percentile=90) > NEARER * talk else 0.0
