"""From words to commands, offline, changing nothing."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import islice
from pathlib import Path
from typing import Any

from appliance.conversation.intents import Intent, Strength, intents_of, own_grammar
from appliance.conversation.likelihood import Likelihood
from appliance.conversation.matching import Match, Matcher, Reached, Read
from appliance.conversation.mishearing import Lexicon
from appliance.conversation.templates import Index, Pattern, Slot
from appliance.conversation.utterance import Utterance
from appliance.models import models_folder
from mcp_server.core.feature import Catalogue
from mcp_server.core.readers import Scene
from mcp_server.core.replies import Blank, Context, Step

MOST_WORDS_TO_SPLIT = 60
MOST_COMMANDS = 4
MOST_RESPELLINGS = 2
MOST_COURTESY_WORDS = 12
CLEAR_COMMAND_LETTERS = 12
"""A second command needs this much evidence to be cut from a sentence that makes sense whole."""
MONOLOGUE_WORDS = 1000
"""A reader that takes this many words takes a monologue: all that was said, as it was said, or none of it."""


@dataclass(frozen=True)
class Command:
    intent: Intent
    slots: dict[str, Any]
    """The tool's arguments: the context's, the intent's own, and those read from the words."""
    evidence: int
    is_monologue: bool = False
    ends_firmly: bool = False
    """Its last word is a template's own, not a slot's, which might have taken half a phrase."""

    @property
    def is_clear(self) -> bool:
        return self.intent.strength != Strength.WEAK and not self.is_monologue

    @property
    def is_a_shrug(self) -> bool:
        """A loose "I can't do that", which the classifier may improve on."""
        return self.intent.strength == Strength.WEAK and self.intent.name == "none"

    @property
    def step(self) -> Step | None:
        return Step(self.intent.tool, self.slots) if self.intent.tool else None


class Understanding:
    def __init__(self, catalogue: Catalogue, models: Path | None = None) -> None:
        self.intents = intents_of(catalogue)
        self.likelihood = Likelihood(self.intents, models or models_folder())
        self._lexicon = Lexicon([template for intent in self.intents for template in intent.templates])
        self._tools = catalogue.tools
        self._readers = catalogue.readers
        self._grammar = own_grammar()
        self._monologues = {intent: slot for intent in self.intents if (slot := self._monologue_slot(intent))}
        others = (intent for intent in self.intents if intent not in self._monologues)
        by_strength = sorted(others, key=lambda intent: -intent.strength)
        self._strongest_first = [(intent, template) for intent in by_strength for template in intent.templates]
        self._index = Index([template for _, template in self._strongest_first])

    def commands(
        self,
        text: str,
        scene: Scene,
        contexts: Sequence[Context] = (),
        hears_out: Callable[[Intent], bool] = lambda intent: True,
    ) -> list[Command]:
        """The commands in one breath, in order. None, unless all of it is understood.

        A strong monologue comes before all else, and any other yields only to a clear command. `hears_out` tells
        which monologues are listened for.
        """
        monologue = self._monologue(text, scene, contexts, hears_out)
        if monologue and monologue.intent.strength == Strength.STRONG:
            return [monologue]
        text = self._lexicon.with_people_respelt(text, scene)
        commands = self._commands(Utterance.of(text), scene, contexts)
        if not (commands and commands[0].is_clear):
            commands = self._misheard(text, scene, contexts) or commands
        return [monologue] if monologue and not (commands and commands[0].is_clear) else commands

    def fill(self, blank: Blank, text: str, scene: Scene) -> Step | None:
        """The call that these words make, if they are the missing value."""
        matcher = self.matcher(Utterance.of(text), scene)
        starts, ends = self.courtesies(matcher)
        led_in = matcher.advance(self.rule("answer_lead_in"), starts, range(max(ends)))
        for first in sorted(starts | led_in, reverse=not self.is_strict(blank)):
            for stop in sorted(ends):
                fits = 0 < stop - first <= self._readers[blank.reader].max_words
                if fits and (value := matcher.read(blank.reader, first, stop)) is not None:
                    return blank.filled(value)
        return None

    def is_strict(self, blank: Blank) -> bool:
        return self._readers[blank.reader].strict

    def changes(self, intent: Intent) -> bool:
        return intent.tool is not None and self._tools[intent.tool].effect == "changes"

    def matcher(self, utterance: Utterance, scene: Scene) -> Matcher:
        return Matcher(utterance, self._readers, self._reading(scene))

    def rule(self, name: str) -> Pattern:
        """One of the conversation's own."""
        return self._grammar.rule(name)

    def courtesies(self, matcher: Matcher, starts: Reached | None = None) -> tuple[Reached, dict[int, int]]:
        """Where the command proper may begin and end, after "could you" and before "please", with their evidence."""
        starts = {0: Match()} if starts is None else starts
        latest, count = starts, len(matcher.utterance.words)
        openings = range(max(starts, default=0) + MOST_COURTESY_WORDS)
        while latest := matcher.advance(self.rule("opening"), latest, openings):
            starts = latest | starts
        ends = {count: 0}
        for at in reversed(range(max(count + 1 - MOST_COURTESY_WORDS, 0), count)):
            for end, match in matcher.advance(self.rule("closing"), {at: Match()}, ends).items():
                ends[at] = match.evidence + ends[end]
        return starts, ends

    def _misheard(self, text: str, scene: Scene, contexts: Sequence[Context]) -> list[Command]:
        """A respelt word counts only among enough others: "knead bread" is not "need bread"."""
        for respelt in islice(self._lexicon.respellings(text), MOST_RESPELLINGS):
            commands = self._commands(Utterance.of(respelt), scene, contexts)
            if commands and all(each.is_clear and each.evidence >= CLEAR_COMMAND_LETTERS for each in commands):
                return commands
        return []

    def _monologue_slot(self, intent: Intent) -> Slot | None:
        """The slot, if the intent's template is nothing but one that takes a monologue."""
        slot = intent.templates[0]
        if isinstance(slot, Slot) and self._readers[slot.reader].max_words >= MONOLOGUE_WORDS:
            return slot
        return None

    def _monologue(
        self, text: str, scene: Scene, contexts: Sequence[Context], hears_out: Callable[[Intent], bool]
    ) -> Command | None:
        enabled = {None, *(context.name for context in contexts)}
        for intent, slot in sorted(self._monologues.items(), key=lambda each: -each[0].strength):
            if intent.context in enabled and hears_out(intent) and text.strip():
                value = self._readers[slot.reader].read(text, scene)
                if value is not None:
                    return Command(intent, {**intent.arguments, slot.argument: value}, 0, is_monologue=True)
        return None

    def _commands(self, utterance: Utterance, scene: Scene, contexts: Sequence[Context]) -> list[Command]:
        read, count = self._reading(scene), len(utterance.words)
        splits = list(_splits(utterance)) if count <= MOST_WORDS_TO_SPLIT else []

        def best(first: int, stop: int) -> Command | None:
            return self._best(Matcher(utterance.part(first, stop), self._readers, read), contexts)

        @cache
        def onward(first: int) -> list[Command]:
            whole = best(first, count)
            is_final = whole and whole.intent.strength == Strength.STRONG
            for stop, resume in () if is_final else splits:
                # The rest first: in a long list of things it is never a command, and each is then tried only once.
                if stop > first and 0 < len(rest := onward(resume)) < MOST_COMMANDS and _stands_alone(rest[0]):
                    head = best(first, stop)
                    if head and _stands_alone(head) and _beats(head, rest, whole):
                        return [head, *rest]
            return [whole] if whole else []

        return onward(0)

    def _reading(self, scene: Scene) -> Read:
        return cache(lambda reader, words: self._readers[reader].read(words, scene))

    def _best(self, matcher: Matcher, contexts: Sequence[Context]) -> Command | None:
        starts, ends = self.courtesies(matcher)
        recency = {context.name: -place for place, context in reversed(list(enumerate(contexts)))}
        found: list[Command] = []
        for place in self._index.places(word.plain for word in matcher.utterance.words):
            intent, template = self._strongest_first[place]
            if found and found[0].intent.strength > intent.strength:
                break
            if intent.context is None or intent.context in recency:
                given = contexts[-recency[intent.context]].arguments if intent.context else {}
                for at, match in matcher.advance(template, starts, ends).items():
                    slots = {**given, **intent.arguments, **dict(match.slots)}
                    is_firm = not match.taken >> (at - 1) or ends[at] > 0
                    found.append(Command(intent, slots, match.evidence + ends[at], ends_firmly=is_firm))

        def merit(command: Command) -> tuple[int, int, int]:
            intent = command.intent
            return intent.strength, command.evidence, recency.get(intent.context or "", -len(contexts))

        return max(found, key=merit, default=None)


def _splits(utterance: Utterance) -> Iterator[tuple[int, int]]:
    """Where one command might stop, and the next begin."""
    count = len(utterance.words)
    for index in range(1, count):
        if utterance.words[index].plain in ("and", "then", "also") and index < count - 1:
            yield index, index + 1
        elif any(mark in utterance.gap_before(index) for mark in ".,;?!") and " " in utterance.gap_before(index):
            yield index, index


def _stands_alone(command: Command) -> bool:
    """ "Yes, but ..." must never be cut down to a yes."""
    return command.intent.strength != Strength.WEAK and bool(command.intent.tool or command.intent.name == "none")


def _beats(head: Command, rest: list[Command], whole: Command | None) -> bool:
    if whole is None or whole.intent.strength == Strength.WEAK:
        return True
    together = head.evidence + sum(command.evidence for command in rest)
    return rest[0].evidence >= CLEAR_COMMAND_LETTERS and together > whole.evidence
