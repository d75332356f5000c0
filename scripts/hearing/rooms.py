"""Simulated rooms, microphones and kitchen noise."""

import numpy as np
from numpy.random import Generator
from scipy.signal import oaconvolve

from voice.sound import HEARING_RATE, Samples


def in_a_room(sound: Samples, chance: Generator) -> Samples:
    """From 1 to 4 m away in a room that rings for 0.15 to 0.5 s, through a microphone with a colour of its own."""
    length = round(chance.uniform(0.15, 0.5) * HEARING_RATE)
    ring = _coloured(chance.normal(size=length), chance, tilt=-2) * np.logspace(0, -3, length)
    response = np.r_[1, np.zeros(chance.integers(40, 200)), ring * chance.uniform(0.15, 0.8) / np.linalg.norm(ring)]
    return _coloured(oaconvolve(sound, response)[: len(sound)], chance, tilt=chance.uniform(-2, 1))


def kitchen_noise(count: int, chance: Generator) -> Samples:
    """A fan or a tap, that swells and fades, with clinks and knocks. Its mean power is 1."""
    swell = np.interp(np.arange(count), np.linspace(0, count, 6), chance.uniform(0.5, 1.5, 6))
    noise = _coloured(chance.normal(size=count), chance, tilt=chance.uniform(-6, 0)) * swell
    noise /= noise.std()
    age = np.arange(HEARING_RATE // 4) / HEARING_RATE
    for at in chance.integers(count, size=chance.poisson(count / HEARING_RATE * chance.uniform(0, 2))):
        tones = sum(np.sin(2 * np.pi * hertz * age) for hertz in chance.uniform(800, 7000, 3))
        strike = (tones if chance.random() < 0.6 else chance.normal(size=len(age))) * chance.uniform(1, 8)
        noise[at : at + len(age)] += (strike * np.exp(-chance.uniform(15, 90) * age))[: count - at]
    return np.asarray(noise / noise.std(), np.float32)


def _coloured(sound: Samples, chance: Generator, tilt: float) -> Samples:
    """With a slope of so many decibels an octave, and some bumps."""
    size = 1 << len(sound).bit_length()
    octaves = np.log2(np.maximum(np.fft.rfftfreq(size, 1 / HEARING_RATE), 80) / 1000)
    decibels = tilt * octaves + np.interp(octaves, np.linspace(-3.6, 3, 9), chance.normal(0, 2.5, 9))
    return np.asarray(np.fft.irfft(np.fft.rfft(sound, size) * 10 ** (decibels / 20))[: len(sound)], np.float32)
