"""Acoustic echo cancellation: a Kalman filter over blocks of the spectrum.

It learns the room while Trivet speaks, and learns slowly while a person speaks too. So it needs no detector of
double talk, and what the person says is left as it was.
"""

import numpy as np
from numpy.fft import irfft, rfft
from numpy.typing import NDArray

from voice.sound import FRAME_SAMPLES, Samples, silence

BLOCKS = 14  # 450 ms, for the sound card's lateness and the room's ring
BINS = FRAME_SAMPLES + 1
FIRST_DOUBT = np.geomspace(1, 0.05, BLOCKS)[:, None]  # most of an echo comes early
CHANGE = 0.00025  # how much of the room is taken to change in a frame
LESSON = 0.125  # a frame teaches less than it seems to, as it overlaps the last and music repeats itself
MOST_SLIP_SAMPLES = 256
MISLED_FRAMES = 30
MOST_DRIFT_FRAMES = 2000
MOST_DRIFT = 0.15  # samples a frame, which is 300 ppm
SLIP_CHANGE, DRIFT_CHANGE = 1e-5, 1e-7
UNSETTLED, SETTLING = 1000.0, 0.98  # while the room is being learnt, it takes up some of the slip
TRUST = 0.2  # in what one frame says of the clocks: a room that is half learnt also looks like a slip
RADIANS = np.linspace(0, np.pi, BINS)
SHIFT_SAMPLES = (BLOCKS + 2) * FRAME_SAMPLES

Spectrum = NDArray[np.complex128]


class Clocks:
    """A microphone and a speaker with a clock each drift apart. A Kalman filter over how far, and how fast."""

    def __init__(self) -> None:
        self._drift, self._unsettled = 0.0, UNSETTLED
        self._doubt = np.diag([0.0, (MOST_DRIFT / 3) ** 2])

    def advance(self, frames: int) -> float:
        """By how many samples the echo has become later."""
        step = np.array([[1, frames], [0, 1]])
        self._doubt = step @ self._doubt @ step.T + frames * np.diag([SLIP_CHANGE, DRIFT_CHANGE])
        return self._drift * frames

    def correct(self, echo: Spectrum, error: Spectrum, noise: NDArray[np.float64]) -> float:
        """By how many samples more. A slightly late echo leaves an error in the shape of its own slope."""
        slope = -1j * RADIANS * echo
        weighed = TRUST * slope / noise
        evidence, weight = np.vdot(weighed, error).real, np.vdot(weighed, slope).real
        gain = self._doubt[0] / (1 + weight * self._doubt[0, 0])
        self._doubt = self._doubt - weight * np.outer(gain, self._doubt[0])
        self._doubt += self._unsettled * np.diag([SLIP_CHANGE, DRIFT_CHANGE])
        self._unsettled *= SETTLING
        self._drift = min(max(self._drift + gain[1] * evidence, -MOST_DRIFT), MOST_DRIFT)
        return float(gain[0] * evidence)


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
        is_playing = played.any()
        if is_playing and self.is_idle and self._response.any():
            self._delay(self._clocks.advance(min(self._silent_frames - BLOCKS, MOST_DRIFT_FRAMES)))
        self._silent_frames = 0 if is_playing else self._silent_frames + 1
        if self.is_idle:
            self.echo = silence(FRAME_SAMPLES)
            return heard
        self._played = np.roll(self._played, 1, axis=0)
        self._played[0] = rfft(np.concatenate([self._last_played, played]))
        self._last_played = played
        if is_speech:  # a tone fits as well at any number of its periods
            self._follow_jump(heard, self._echo())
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
        self._response = np.zeros((BLOCKS, FRAME_SAMPLES))
        self._room = np.zeros((BLOCKS, BINS), np.complex128)
        """The spectrum of each block of the response."""
        self._doubt = FIRST_DOUBT * np.ones(BINS)
        self._other_sound = np.zeros(BINS)
        self._agreement = np.zeros(BINS, np.complex128)
        self._energies = np.zeros(2)
        self._clocks = Clocks()

    def _echo(self) -> NDArray[np.float64]:
        return irfft((self._room * self._played).sum(axis=0))[FRAME_SAMPLES:]

    def _learn(self, rest: Samples) -> None:
        echo, error = rfft(np.pad([self.echo, rest], ((0, 0), (FRAME_SAMPLES, 0))))
        power = np.abs(self._played) ** 2
        self._other_sound += 0.5 * (np.abs(error) ** 2 - self._other_sound)
        noise = (self._doubt * power).sum(axis=0) / 2 + self._other_sound + 1e-7
        slip = self._clocks.correct(echo, error, noise)
        error += 1j * RADIANS * echo * slip  # the part that the slip explains says nothing of the room
        gain = self._doubt / noise
        self._response += irfft(gain * self._played.conj() * error)[:, :FRAME_SAMPLES]
        self._delay(slip + self._clocks.advance(1))
        self._doubt = (1 - CHANGE) * (1 - LESSON * gain * power) * self._doubt + CHANGE * (
            np.abs(self._room) ** 2 + 1e-5
        )

    def _follow_jump(self, heard: Samples, echo: NDArray[np.float64]) -> None:
        """After a long silence the clocks may be far apart. Moving the room along beats learning it again."""
        size = 2 * FRAME_SAMPLES
        self._agreement = self._agreement / 2 + rfft(heard, size) * rfft(echo, size).conj()
        self._energies = self._energies / 2 + (heard @ heard, echo @ echo)
        likeness = np.roll(irfft(self._agreement), MOST_SLIP_SAMPLES)[: 2 * MOST_SLIP_SAMPLES + 1]
        likeness /= np.sqrt(self._energies.prod()) + 1e-12
        best = int(likeness[1:-1].argmax()) + 1
        before, peak, after = likeness[best - 1 : best + 2]
        if peak > max(0.7, likeness[MOST_SLIP_SAMPLES] + 0.15):
            self._delay(best - MOST_SLIP_SAMPLES + (before - after) / (2 * (before - 2 * peak + after) - 1e-12))
            self._agreement[:] = self._energies[:] = 0

    def _delay(self, samples: float) -> None:
        turn = np.exp(-2j * np.pi * samples * np.fft.rfftfreq(SHIFT_SAMPLES))
        moved = irfft(rfft(self._response.ravel(), SHIFT_SAMPLES) * turn)
        self._response = moved[: self._response.size].reshape(BLOCKS, FRAME_SAMPLES)
        self._room = rfft(self._response, 2 * FRAME_SAMPLES)
