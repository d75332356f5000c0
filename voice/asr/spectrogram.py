"""Whisper's log-mel spectrogram. faster-whisper has one, but importing that package also loads FFmpeg."""

from functools import cache

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from voice.sound import HEARING_RATE, Samples

BANDS, FFT_SAMPLES, HOP_SAMPLES = 80, 400, 160
TOP_MEL = 45.245640471924965  # 8 kHz on Slaney's scale, which is linear up to 15 (1 kHz) and logarithmic above


def spectrogram(sound: Samples) -> Samples:
    """A row for each band, and a column for every 10 ms."""
    frames = sliding_window_view(np.pad(sound, FFT_SAMPLES // 2, "reflect"), FFT_SAMPLES)[::HOP_SAMPLES][:-1]
    power = np.abs(np.fft.rfft(frames * np.hanning(FFT_SAMPLES + 1)[:-1].astype(np.float32))) ** 2
    levels = np.log10(np.maximum(_filters() @ power.T, 1e-10))
    return np.ascontiguousarray((np.maximum(levels, levels.max() - 8) + 4) / 4, np.float32)


@cache
def _filters() -> Samples:
    mels = np.linspace(0, TOP_MEL, BANDS + 2)
    edges = np.where(mels < 15, mels * 200 / 3, 1000 * 6.4 ** ((mels - 15) / 27))
    hertz = np.fft.rfftfreq(FFT_SAMPLES, 1 / HEARING_RATE)
    triangles = [np.interp(hertz, corners, (0, 2 / np.ptp(corners), 0)) for corners in sliding_window_view(edges, 3)]
    return np.array(triangles, np.float32)
