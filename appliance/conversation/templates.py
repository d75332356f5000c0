"""Matching hassil's sentence templates, with slots that can refuse their words.

hassil parses the templates and rules out most of them cheaply. Its own matcher is not used: it drops the commas
that part a list's items, and cannot place two slots side by side, as "a {duration} {name} timer" needs.
"""

from collections.abc import Callable, Container, Mapping
from dataclasses import dataclass
from itertools import permutations

import hassil
from hassil.expression import Alternative, Expression, Group, ListReference, Permutation, RuleReference, TextChunk

from appliance.conversation.utterance import Utterance, plain_template
from mcp_server.core.readers import Reader

Rules = dict[str, hassil.Sentence]
Read = Callable[[str, str], object]
"""What the named reader makes of some words."""
Span = tuple[str, int, int]
"""A reader, its first word, and the word after its last."""


@dataclass(frozen=True)
class Match:
    evidence: int = 0
    """How many letters the template and its strict slots account for. The match with the most wins."""
    slots: tuple[tuple[str, object], ...] = ()
    spans: frozenset[Span] = frozenset()
    """While scouting: every span that a slot takes on any way here."""


Reached = dict[int, Match]
"""The best way found to each position in the utterance's plain text."""


def parse(template: str) -> hassil.Sentence:
    return hassil.parse_sentence(plain_template(template), keep_text=True)


class Matcher:
    """Matches templates against one utterance."""

    def __init__(self, utterance: Utterance, readers: Mapping[str, Reader], read: Read) -> None:
        self.utterance = utterance
        self._text = utterance.plain
        self._word_at = {offset: index for index, offset in enumerate(utterance.offsets)}
        self._readers = readers
        self._read = read
        self._worth_reading: frozenset[Span] | None = None
        """None while scouting, when every slot takes any words unread."""

    def advance(
        self, template: hassil.Sentence, rules: Rules, reached: Reached, ends: Container[int] | None = None
    ) -> Reached:
        """Every boundary between words, of `ends`, at which the template can end, given where it may begin."""
        for clause in template.get_required_clauses(rules):
            if not any(fragment in self._text for fragment in clause):
                return {}

        def run(worth_reading: frozenset[Span] | None) -> Reached:
            self._worth_reading = worth_reading
            found = self._boundary(self._step(template.expression, rules, reached))
            return {at: match for at, match in found.items() if ends is None or at in ends}

        # Reading is the dear part, so first find the spans with which the template's own words could all fit.
        scouted = run(None)
        spans = frozenset[Span]().union(*(match.spans for match in scouted.values()))
        return run(spans) if spans else scouted

    def read(self, reader: str, first: int, stop: int) -> object:
        return self._read(reader, self.utterance.span(first, stop))

    def _step(self, expression: Expression, rules: Rules, reached: Reached) -> Reached:
        match expression:
            case TextChunk():
                return self._literal(expression.text, reached)
            case Alternative():
                return _best([self._step(item, rules, reached) for item in expression.items])
            case Permutation():
                return _best(
                    [self._step(Group(list(order)), rules, reached) for order in permutations(expression.items)]
                )
            case Group():
                for item in expression.items:
                    if not (reached := self._step(item, rules, reached)):
                        break
                return reached
            case RuleReference():
                return self._step(rules[expression.rule_name].expression, rules, reached)
            case ListReference():
                return self._slot(expression.list_name, expression.slot_name, self._boundary(reached))
        raise TypeError(f"Templates cannot hold {expression!r}")

    def _literal(self, text: str, reached: Reached) -> Reached:
        if text.startswith(" "):
            reached = self._boundary(reached)
        if not (letters := text.strip()):
            return reached
        reached = {
            at + len(letters): Match(match.evidence + len(letters.replace(" ", "")), match.slots, match.spans)
            for at, match in reached.items()
            if self._text.startswith(letters, at)
        }
        return self._boundary(reached) if text.endswith(" ") else reached

    def _boundary(self, reached: Reached) -> Reached:
        """Move each position at a word's end to the next word's start, and drop those inside a word."""
        moved = [{at + (at not in self._word_at): match} for at, match in reached.items()]
        return {at: match for at, match in _best(moved).items() if at in self._word_at}

    def _slot(self, kind: str, name: str, reached: Reached) -> Reached:
        reader, offsets = self._readers[kind], self.utterance.offsets
        ways = []
        for at, match in reached.items():
            first = self._word_at[at]
            for stop in range(first + 1, min(first + reader.max_words + 1, len(offsets))):
                span = (kind, first, stop)
                if self._worth_reading is None:
                    ways.append({offsets[stop]: Match(spans=match.spans | {span})})
                elif span in self._worth_reading and (value := self.read(*span)) is not None:
                    letters = offsets[stop] - at - (stop - first) if reader.strict else 0
                    filled = tuple(value.items()) if isinstance(value, dict) else ((name, value),)
                    ways.append({offsets[stop]: Match(match.evidence + letters, match.slots + filled)})
        return _best(ways)


def _best(ways: list[Reached]) -> Reached:
    best: Reached = {}
    for way in ways:
        for at, match in way.items():
            other = best.setdefault(at, match)
            if match.spans != other.spans:
                best[at] = Match(spans=match.spans | other.spans)
            elif match.evidence > other.evidence:
                best[at] = match
    return best
