"""Takes the loudspeaker's sound out of the microphone's: a Kalman filter over blocks of the spectrum.

It learns the room while Trivet speaks, and learns slowly while a person speaks too. So it needs no detector of
double talk, and what the person says is left as it was.
"""

import numpy as np
from numpy.fft import irfft, rfft
from numpy.typing import NDArray

from voice.sound import FRAME_SAMPLES, Samples, silence

BLOCKS = 14  # 450 ms, for the sound card's lateness and the room's ring
BINS = FRAME_SAMPLES + 1
FIRST_DOUBT = 0.3
CHANGE = 0.001  # how much of the room is taken to change in a frame
MOST_SLIP_SAMPLES = 256
MISLED_FRAMES = 30
MOST_DRIFT_FRAMES = 2000


class Canceller:
    def __init__(self) -> None:
        self._played = np.zeros((BLOCKS, BINS), np.complex128)
        self._last_played = silence(FRAME_SAMPLES)
        self.echo = silence(FRAME_SAMPLES)
        """What it took the echo in the last frame to be."""
        self._silent_frames = BLOCKS + 1
        self._gained, self._misled = 0.0, 0
        self._start_over()

    @property
    def is_idle(self) -> bool:
        """Nothing that was played can still be in the air."""
        return self._silent_frames > BLOCKS

    def cancel(self, heard: Samples, played: Samples, *, is_speech: bool) -> Samples:
        """The frame without the echo of what was played up to its end."""
        if played.any() and self.is_idle:
            self._delay(self._drift * min(self._silent_frames - BLOCKS, MOST_DRIFT_FRAMES))
        self._silent_frames = 0 if played.any() else self._silent_frames + 1
        if self.is_idle:
            self.echo = silence(FRAME_SAMPLES)
            return heard
        self._played = np.roll(self._played, 1, axis=0)
        self._played[0] = rfft(np.concatenate([self._last_played, played]))
        self._last_played = played
        if is_speech:
            self._follow_slip(heard, self._echo())
        else:  # a tone fits as well at any number of its periods
            self._delay(self._drift)
        self.echo = self._echo().astype(np.float32)
        rest = heard - self.echo
        self._learn(rest)
        self._gained += 0.05 * (float(heard @ heard - rest @ rest) - self._gained)
        self._misled = self._misled + 1 if self._gained < 0 else 0
        if self._misled > MISLED_FRAMES:  # the device was moved, or the speaker's own volume turned down
            self._start_over()
            self._gained, self._misled = 0.0, 0
        return heard if rest @ rest > 1.5 * (heard @ heard) else rest

    def _start_over(self) -> None:
        self._room = np.zeros((BLOCKS, BINS), np.complex128)
        self._doubt = np.full((BLOCKS, BINS), FIRST_DOUBT)
        self._other_sound = np.zeros(BINS)
        self._agreement = np.zeros(BINS, np.complex128)
        self._energies = np.zeros(2)
        self._drift = 0.0

    def _echo(self) -> NDArray[np.float64]:
        return irfft((self._room * self._played).sum(axis=0))[FRAME_SAMPLES:]

    def _learn(self, rest: Samples) -> None:
        error = rfft(np.concatenate([silence(FRAME_SAMPLES), rest]))
        power = np.abs(self._played) ** 2
        self._other_sound += 0.5 * (np.abs(error) ** 2 - self._other_sound)
        gain = self._doubt / ((self._doubt * power).sum(axis=0) / 2 + self._other_sound + 1e-7)
        step = irfft(gain * self._played.conj() * error)[:, :FRAME_SAMPLES]
        self._room += rfft(step, 2 * FRAME_SAMPLES)
        self._doubt = (1 - CHANGE) * (1 - gain * power / 4) * self._doubt + CHANGE * (np.abs(self._room) ** 2 + 1e-5)

    def _follow_slip(self, heard: Samples, echo: NDArray[np.float64]) -> None:
        """A microphone and a speaker with a clock each drift apart. Moving the room along beats learning it again."""
        size = 2 * FRAME_SAMPLES
        self._agreement = self._agreement / 2 + rfft(heard, size) * rfft(echo, size).conj()
        self._energies = self._energies / 2 + (heard @ heard, echo @ echo)
        likeness = np.roll(irfft(self._agreement), MOST_SLIP_SAMPLES)[: 2 * MOST_SLIP_SAMPLES + 1]
        likeness /= np.sqrt(self._energies.prod()) + 1e-12
        best = int(likeness[1:-1].argmax()) + 1
        before, peak, after = likeness[best - 1 : best + 2]
        slip = best - MOST_SLIP_SAMPLES + (before - after) / (2 * (before - 2 * peak + after) - 1e-12)
        if abs(slip) < 1 and peak > 0.9:
            self._drift = float(np.clip(self._drift + 0.01 * slip, -0.15, 0.15))
            self._delay(self._drift + 0.3 * slip)
        elif peak > max(0.7, likeness[MOST_SLIP_SAMPLES] + 0.15):
            self._delay(slip)
            self._agreement[:] = self._energies[:] = 0
        else:
            self._delay(self._drift)

    def _delay(self, samples: float) -> None:
        response = irfft(self._room)[:, :FRAME_SAMPLES].ravel()
        size = len(response) + 2 * FRAME_SAMPLES
        moved = irfft(rfft(response, size) * np.exp(-2j * np.pi * samples * np.fft.rfftfreq(size)))
        self._room = rfft(moved[: len(response)].reshape(BLOCKS, FRAME_SAMPLES), 2 * FRAME_SAMPLES)
