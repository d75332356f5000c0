"""When a ring sounds its tone, and when it says its words. Pure."""

from dataclasses import dataclass, replace
from typing import Literal, Self

PERIOD_SECONDS = 3.5  # a second of tone, then a gap in which to be heard
WORDS_EVERY_SECONDS = 30.0
BREATH_SECONDS = 0.8  # after anyone has spoken, as what they said may be about to stop the ring
CHATTER_SECONDS = 10.0  # talk in the room may hold the tone back for only so long

Room = Literal["quiet", "chatter", "conversation"]


@dataclass(frozen=True)
class Ringing:
    words: str
    tone_at: float
    words_at: float
    clear_at: float = 0.0

    @classmethod
    def start(cls, words: str, now: float) -> Self:
        return cls(words, tone_at=now, words_at=now + WORDS_EVERY_SECONDS)

    def step(self, now: float, room: Room) -> tuple["Ringing", Literal["tone", "words"] | None]:
        ringing = self if room == "quiet" else replace(self, clear_at=now + BREATH_SECONDS)
        if room == "conversation":
            return replace(ringing, tone_at=max(self.tone_at, now)), None
        clear = now >= ringing.clear_at
        if now < self.tone_at + (0 if clear else CHATTER_SECONDS):
            return ringing, None
        if clear and now >= self.words_at:
            return replace(ringing, words_at=now + WORDS_EVERY_SECONDS), "words"
        return replace(ringing, tone_at=now + PERIOD_SECONDS), "tone"
