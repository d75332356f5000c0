"""Slot readers for diary sentences, and for where an entry begins and ends."""

import re

from mcp_server.core.readers import Reader, Scene
from mcp_server.features.commitments import clauses_of, is_act, is_past, promises_in, sentences_of
from mcp_server.features.diary.model.distress import speaks_of_self_harm
from mcp_server.spoken.when import read_period

MOST_WORDS = 2000
RAMBLE_WORDS = 20
"""With a promise in it, or in several sentences, half as many will do."""
LONGER_THAN_ANY_COMMAND = 60

_DIARY = r"(?:my |the |our )?(?:diary|journal)"
_OPENING = re.compile(
    r"(?:(?:so|well|okay|ok|hey|right|please)\W+)*(?:(?:let me|i want to|i'd like to|can i|i'll) tell you about"
    rf" (?:my day|today)|dear (?:diary|journal)|(?:new )?(?:diary|journal) entry(?: for today)?(?=[:.,])"
    rf"|(?:add|write|put|note)(?: this| down)? (?:to|in|into) {_DIARY}(?: that)?|(?:diary|journal)(?: this)?(?=:)"
    r"|journal (?:this|that)|add to (?:today's|my|the) (?:diary |journal )?entry(?: that)?)\W+(?=\w+\W+\w)",
    re.IGNORECASE,
)
_CLOSING = re.compile(
    r"(?<=[.!?,])\s*(?:(?:okay|ok|so|and|anyway|well),? )*(?:that'?s (?:all|it)(?: for (?:now|today|tonight))?"
    r"|end of entry|the end|i'?m (?:done|finished)|save (?:it|that))\W*$",
    re.IGNORECASE,
)
# "Oh well, never mind" is how people shrug, and so is no part of this.
_CALLED_OFF = re.compile(
    r"(?:^|[.!?…]\s+|,\s*(?=actually))(?:(?:actually|no|wait|sorry|oh|um|you know what)\W+)*"
    r"(?:never ?mind|cancel(?: that)?|(?:forget|scratch|delete) (?:all )?(?:that|this|it)|(?:don'?t"
    r"|do not) save (?:it|that|this))\W*$",
    re.IGNORECASE,
)
_ADDRESSES_TRIVET = re.compile(
    r"(?:(?:please|hey|okay|ok|so|um|uh|and|now|oh|actually|sorry|no|wait)\W+)*"
    r"(?:(what|when|where|who|which|why|how|is|are|do|does|did [iw]|can|could|would|will|should|set|add"
    r"|remind|remember|play"
    r"|stop|pause|resume|snooze|undo|say|repeat|pardon|forget|never ?mind|nothing|louder|quieter|mute|help|good morning"
    r"|yes|no|thanks?|that'?s all|search|delete)(?:'s)?\b|(\w+))",
    re.IGNORECASE,
)
_ASKS_FOR_SOMETHING = re.compile(
    r"(?i)\b((can|could|would|will|do) you|please|tell me|help me|(want|need|like) (you )?to know|(want"
    r"|need|like) you to)\b"
)


def entry_in(words: str) -> str:
    """The entry itself, without what opened and closed it. Empty if the speaker called it off."""
    opening = _OPENING.match(words)
    text = words[opening.end() if opening else 0 :].strip()
    return "" if _CALLED_OFF.search(text) else _CLOSING.sub("", text).strip(" ,")


def _sounds_like_a_command(words: str) -> bool:
    found = _ADDRESSES_TRIVET.match(words.strip())
    return bool(found and (found[1] or (is_act(found[2]) and found[2].lower() not in ("work", "back", "water"))))


def _dictated(words: str, scene: Scene) -> str | None:
    """Anything but one sentence that may be a command: "we're out of eggs" is an entry, "stop" is not."""
    is_brief = len(sentences_of(words)) == 1 and len(words.split()) < RAMBLE_WORDS
    return None if is_brief and _sounds_like_a_command(words) else words


def _ramble(words: str, scene: Scene) -> str | None:
    """A story about the speaker, of some length, that asks for nothing."""
    count = len(words.split())
    if count < RAMBLE_WORDS // 2 + 2 or (_sounds_like_a_command(words) and count < LONGER_THAN_ANY_COMMAND):
        return None
    clauses = clauses_of(words)
    last = clauses[-1] if clauses else None
    asks = last is None or last.is_question or _ASKS_FOR_SOMETHING.search(words)
    if (
        len(clauses) < 2
        or (asks and count < LONGER_THAN_ANY_COMMAND)
        or not re.search(r"(?i)\b(i|my|me|we|our)\b", words)
    ):
        return None
    told = sum(any(is_past(word) or word in ("was", "were") for word in each.text.lower().split()) for each in clauses)
    promised = len(promises_in(words, scene.now))
    if not told and last and last.sentence == 0:
        return words if promised >= 2 else None
    if count >= RAMBLE_WORDS:
        return words if told + promised >= 2 or (told + promised and len(clauses) >= 3) or len(clauses) >= 5 else None
    return words if promised >= 2 or (told and clauses[-1].sentence > 0 and told + promised >= 2) else None


def _long_ramble(words: str, scene: Scene) -> str | None:
    return _ramble(words, scene) if len(words.split()) >= LONGER_THAN_ANY_COMMAND else None


def _despair(words: str, scene: Scene) -> str | None:
    return words if speaks_of_self_harm(words) else None


def _diary_days(words: str, scene: Scene) -> str | None:
    period = read_period(words, scene.now, lean="past")
    return words if period else None


READERS = {
    "dictated": Reader(_dictated, max_words=MOST_WORDS),
    "announced_entry": Reader(lambda words, scene: words if _OPENING.match(words) else None, max_words=MOST_WORDS),
    "any_entry": Reader(lambda words, scene: words, max_words=MOST_WORDS),
    "ramble": Reader(_ramble, max_words=MOST_WORDS),
    "long_ramble": Reader(_long_ramble, max_words=MOST_WORDS),
    "brief_despair": Reader(_despair, max_words=20),
    "despair": Reader(_despair, max_words=MOST_WORDS),
    "diary_days": Reader(_diary_days, max_words=6),
}
