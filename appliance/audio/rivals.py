"""Names that a transcript may have got wrong: the household's own, and those in the food and drug tables."""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache

from appliance.conversation.command import Command
from mcp_server.core.readers import NOT_IN_A_NAME, Scene
from mcp_server.core.replies import Question
from mcp_server.features.food import foods_like
from mcp_server.features.medicine.model.drugs import drugs_like
from mcp_server.spoken.sounds import SoundIndex, distance
from mcp_server.spoken.words import key
from voice import Rival

OWN_KINDS = {
    "person": ("person",),
    "drug": ("drug",),
    "list": ("list",),
    "name": ("timer", "usual_timer", "business"),
    "dish": ("recipe",),
    "item": ("item", "pantry"),
    "title": ("event", "person"),
    "place": ("place", "destination"),
    **dict.fromkeys(("task", "text", "topic"), ("person", "drug")),
}
"""By tag, the kinds of name in the household's vocabulary that its words may hold."""
TABLES = {"drug": drugs_like, **dict.fromkeys(("item", "food", "dish", "without"), foods_like)}
FREE_TEXT = ("task", "text", "topic", "title")
ANYWHERE = ("person", "drug", "recipe", "timer")
"""What is looked for all through a sentence that made no sense."""
MOST_RIVALS, MOST_WORDS, NEAR, VERY_NEAR = 4, 3, 0.35, 0.25
ODDS, PERSON_ODDS, ANSWER_ODDS = 6.0, 3.0, 3.0
"""In log odds. A name is likelier than Whisper thinks, but the wrong person costs more than a question."""
_AMOUNT = re.compile(r"^(?:(?:an?|some|the|more|\d\S*|half|of)\s+)+", re.IGNORECASE)


def rivals(text: str, commands: Sequence[Command], scene: Scene, question: Question | None) -> tuple[Rival, ...]:
    """The nearest in sound, for Whisper to weigh against the words that it wrote."""
    is_clear = any(command.is_clear for command in commands)
    # A lone word gives Whisper little to go on. An approval must be heard as it stands.
    if question and question.option("yes") and not (is_clear or question.is_approval) and len(text.split()) == 1:
        return tuple(Rival(0, len(text), answer, ANSWER_ODDS) for answer in ("Yes.", "No."))
    found: list[tuple[float, Rival]] = []
    for tag, words in (span for command in commands for span in command.frame.values):
        if (start := text.find(words)) >= 0:
            found += _of_a_value(tag, words, start, scene)
    if not is_clear:
        found += _within(text, 0, ANYWHERE, scene)
    return tuple(dict.fromkeys(rival for _, rival in sorted(found, key=lambda each: each[0])))[:MOST_RIVALS]


def _of_a_value(tag: str, words: str, start: int, scene: Scene) -> Iterator[tuple[float, Rival]]:
    kinds = OWN_KINDS.get(tag, ())
    if tag in FREE_TEXT:
        yield from _within(words, start, kinds, scene)
        return
    name = _AMOUNT.sub("", words.rpartition(" of ")[2])
    if not name or any(scene.known(kind, name) for kind in kinds):
        return
    start += len(words) - len(name)
    like = [(each, distance(name, each)) for each in TABLES[tag](name)] if tag in TABLES else []
    for each, far in (*_index(_names(kinds, scene)).nearest(name, 2, NEAR), *like):
        yield far, _rival(start, name, each, far, scene)


def _within(words: str, start: int, kinds: Sequence[str], scene: Scene) -> Iterator[tuple[float, Rival]]:
    """Any run of a few words may be a name that was broken up, as "amics a sillon" is."""
    names = tuple(name for name in _names(kinds, scene) if key(name) not in key(words))
    found = list(re.finditer(r"[^\W\d_]+", words)) if names else []
    for at, first in enumerate(found):
        for last in found[at : at + MOST_WORDS]:
            run = words[first.start() : last.end()]
            for name, far in () if run.lower() in NOT_IN_A_NAME else _index(names).nearest(run, 1, VERY_NEAR):
                yield far, _rival(start + first.start(), run, name, far, scene)


def _rival(start: int, heard: str, name: str, far: float, scene: Scene) -> Rival:
    odds = PERSON_ODDS if name in scene.vocabulary.get("person", ()) else ODDS
    return Rival(start, start + len(heard), name, odds * (1 - far))


def _names(kinds: Sequence[str], scene: Scene) -> tuple[str, ...]:
    return tuple(name for kind in kinds for name in scene.vocabulary.get(kind, ()))


_index = lru_cache(16)(SoundIndex)
