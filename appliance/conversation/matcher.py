"""Matching templates against one utterance, with slots that can refuse their words."""

from collections.abc import Callable, Iterable, Mapping
from typing import NamedTuple

from appliance.conversation.templates import Choice, OneOf, Pattern, Run, Slot
from appliance.conversation.utterance import Utterance
from mcp_server.core.readers import Reader
from mcp_server.language import Span

Read = Callable[[str, str], object]
"""What the named reader makes of some words."""
Places = int
"""A set of places between words, as bits: the lowest is before the first word."""


class Match(NamedTuple):
    evidence: int = 0
    """How many letters the template and its strict slots account for. The match with the most wins."""
    slots: tuple[tuple[str, object], ...] = ()
    taken: Places = 0
    """The words in its slots, each by the place before it."""
    spans: tuple[Span, ...] = ()


Reached = dict[int, Match]
"""The best way found to each place."""


class Matcher:
    """Reading a slot is the dear part, so it is done only where the template's own words all fit round it."""

    def __init__(self, utterance: Utterance, readers: Mapping[str, Reader], read: Read) -> None:
        self.utterance = utterance
        self._words = [word.plain for word in utterance.words]
        self._places: dict[str, Places] = {}
        for place, word in enumerate(self._words):
            self._places[word] = self._places.get(word, 0) | 1 << place
        self._present = frozenset(self._places)
        self._readers = readers
        self._read = read

    def _may_match(self, pattern: Pattern) -> bool:
        return not any(map(self._present.isdisjoint, pattern.needs))

    def advance(self, pattern: Pattern, reached: Reached, ends: Iterable[int]) -> Reached:
        """Every place, of `ends`, at which the pattern can end, given where it may begin."""
        return self._step(pattern, reached, _places(ends)) if self._may_match(pattern) else {}

    def read(self, reader: str, first: int, stop: int) -> object:
        return self._read(reader, self.utterance.span(first, stop))

    def _step(self, pattern: Pattern, reached: Reached, ends: Places) -> Reached:
        if isinstance(pattern, OneOf):
            return {
                at + 1: Match(match.evidence + len(self._words[at]), match.slots, match.taken, match.spans)
                for at, match in reached.items()
                if ends >> at & 2 and at < len(self._words) and self._words[at] in pattern.words
            }
        if isinstance(pattern, Choice):
            return _best(self._step(part, reached, ends) for part in pattern.parts if self._may_match(part))
        if isinstance(pattern, Slot):
            return _best(self._slot(pattern, at, match, ends) for at, match in reached.items())
        goals = [ends]
        for part in reversed(pattern.parts):
            if not (starts := self._starts(part, goals[-1])):
                return {}
            goals.append(starts)
        starts = goals.pop()
        reached = {at: match for at, match in reached.items() if starts >> at & 1}
        for part in pattern.parts:
            if not reached:
                break
            reached = self._step(part, reached, goals.pop())
        return reached

    def _starts(self, pattern: Pattern, ends: Places) -> Places:
        """From where the pattern could reach one of these ends, if its slots took any words."""
        starts = 0
        if isinstance(pattern, OneOf):
            for word in self._present & pattern.words:
                starts |= self._places[word]
            return starts & ends >> 1
        if isinstance(pattern, Run):
            for part in reversed(pattern.parts):
                if not (ends := self._starts(part, ends)):
                    break
            return ends
        if isinstance(pattern, Choice):
            for part in pattern.parts:
                if not part.needs or not self._present.isdisjoint(part.needs[0]):
                    starts |= self._starts(part, ends)
            return starts
        for length in range(1, min(self._readers[pattern.reader].max_words + 1, ends.bit_length())):
            starts |= ends >> length
        return starts

    def _slot(self, slot: Slot, first: int, match: Match, ends: Places) -> Reached:
        reader, found = self._readers[slot.reader], {}
        for stop in range(first + 1, min(first + reader.max_words, len(self._words)) + 1):
            words = (1 << stop) - (1 << first)
            if ends >> stop & 1 and (value := self.read(slot.reader, first, stop)) is not None:
                letters = sum(map(len, self._words[first:stop])) if reader.strict else 0
                filled = tuple(value.items()) if isinstance(value, dict) else ((slot.argument, value),)
                spans = (*match.spans, Span(slot.tag, self.utterance.span(first, stop)))
                found[stop] = Match(match.evidence + letters, match.slots + filled, match.taken | words, spans)
        return found


def _places(places: Iterable[int]) -> Places:
    return sum(1 << place for place in places)


def _best(ways: Iterable[Reached]) -> Reached:
    best: Reached = {}
    for way in ways:
        for at, match in way.items():
            if at not in best or match.evidence > best[at].evidence:
                best[at] = match
    return best
