"""Segmentation: where to cut a long turn, so that Whisper can work on it while it goes on. Pure.

Each piece begins where the last one ended, and only silence is ever left out, so no word is lost or heard twice.
"""

from collections.abc import Iterable

import numpy as np

from voice.listener.turn import Turn
from voice.sound import Samples

BEFORE_SPEECH_SECONDS = 0.5  # Silero is late to a soft first sound
AFTER_SPEECH_SECONDS = 0.3
SHORTEST_PIECE_SECONDS = 12.5  # Whisper is better for the context, and no command is ever cut
LONGEST_PIECE_SECONDS = 15.5  # the encoder's memory grows with the square of this
BREATH_SECONDS = 0.45
QUIET_FRAMES = 5


def start_of_piece(turn: Turn) -> float:
    return turn.began_at - BEFORE_SPEECH_SECONDS if turn.cut_at is None else turn.cut_at


def kept_from(turn: Turn, now: float) -> float | None:
    """The turn's cut, moved on through the silence that follows it."""
    if turn.cut_at is None or turn.last_speech_at + AFTER_SPEECH_SECONDS > turn.cut_at:
        return turn.cut_at
    return max(turn.cut_at, now - BEFORE_SPEECH_SECONDS)


def cut_point(turn: Turn, now: float, frames: Iterable[tuple[float, Samples]]) -> float | None:
    """In a pause once the piece is long enough; if there has been none by the time it is full, at its quietest."""
    start = start_of_piece(turn)
    if now - start < SHORTEST_PIECE_SECONDS:
        return None
    if now - turn.last_speech_at >= BREATH_SECONDS:
        return turn.last_speech_at + AFTER_SPEECH_SECONDS
    if now - start < LONGEST_PIECE_SECONDS:
        return None
    late = [(at, frame) for at, frame in frames if SHORTEST_PIECE_SECONDS < at - start <= LONGEST_PIECE_SECONDS]
    if len(late) < QUIET_FRAMES:  # the microphone stalled
        return now
    loudness = np.convolve([np.square(frame).mean() for _, frame in late], np.ones(QUIET_FRAMES), "valid")
    return late[int(loudness.argmin()) + QUIET_FRAMES // 2][0]
