"""Other spellings of what was heard. Names in slots are put right by their readers, through `Scene.known`."""

import re
from collections.abc import Iterator, Sequence
from functools import cached_property

from appliance.conversation.templates import Pattern, words_of
from mcp_server.core.readers import Scene
from mcp_server.spoken.sounds import sound_alike, sounds_of
from mcp_server.spoken.words import fold

MOST_WORDS = 20
_WORD = re.compile(r"[^\W\d_]+(?:['’]s)?")
_NAME = re.compile(r"\b[A-Z][a-z]+\b")


class Lexicon:
    """The words of the templates."""

    def __init__(self, templates: Sequence[Pattern]) -> None:
        self._templates = templates

    def respellings(self, text: str) -> Iterator[str]:
        """With one unknown word changed for a known one of the same sound: "Paul's the timer"."""
        heard = list(_WORD.finditer(text))
        for word in heard if len(heard) <= MOST_WORDS else ():
            if fold(word[0]) not in self._words:
                for sound in sorted(sounds_of(word[0])):
                    for meant in self._by_sound.get(sound, ()):
                        yield text[: word.start()] + meant + text[word.end() :]

    def with_people_respelt(self, text: str, scene: Scene) -> str:
        """ "Sara" is the household's Sarah. Only a word with a capital is taken for a name."""
        people = scene.vocabulary.get("person", ())

        def respelt(word: re.Match[str]) -> str:
            meant = sound_alike(word[0], people)
            return meant if meant and word[0].lower() not in self._words else word[0]

        return _NAME.sub(respelt, text) if people else text

    @cached_property
    def _words(self) -> frozenset[str]:
        return frozenset(words_of(*self._templates))

    @cached_property
    def _by_sound(self) -> dict[str, list[str]]:
        by_sound: dict[str, list[str]] = {}
        for word in sorted(self._words):
            for sound in sounds_of(word):
                by_sound.setdefault(sound, []).append(word)
        return by_sound
