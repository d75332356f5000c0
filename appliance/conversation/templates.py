"""Sentence templates, in hassil's syntax, compiled to patterns of whole words.

    (one|other)  [optional]  (any;order)  <rule>  {reader:argument}  timer[s]

hassil itself is not used: its matcher drops the commas that part a list's items, and cannot place two slots side by
side, as "a {duration} {name} timer" needs.
"""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import permutations, product

from appliance.conversation.utterance import plain_template

_TOKEN = re.compile(r"<\w+>|\{[\w:]+\}|\s+|[^\s()\[\]|;<>{}]+|.")
_CLOSERS = {"(": ")", "[": "]"}

Needs = tuple[frozenset[str], ...]
"""A sentence can match only if it has a word from each of these. That rules out nearly every template at a glance."""


@dataclass(frozen=True, eq=False, slots=True)
class OneOf:
    """One word, of these."""

    words: frozenset[str]
    needs: Needs


@dataclass(frozen=True, eq=False, slots=True)
class Slot:
    reader: str
    argument: str
    needs: Needs = ()

    @property
    def tag(self) -> str:
        return f"{self.reader}:{self.argument}"


@dataclass(frozen=True, eq=False, slots=True)
class Run:
    """Each part in turn. With no parts, it matches nothing at all, which is what makes a choice optional."""

    parts: tuple["Pattern", ...]
    needs: Needs


@dataclass(frozen=True, eq=False, slots=True)
class Choice:
    parts: tuple["Pattern", ...]
    needs: Needs


Pattern = OneOf | Slot | Run | Choice
NOTHING = Run((), ())


class Grammar:
    """Compiles the templates of one file, whose rules they may name."""

    def __init__(self, rules: Mapping[str, str]) -> None:
        self._rules = rules
        self._compiled: dict[str, Pattern] = {}

    def rule(self, name: str) -> Pattern:
        if name not in self._compiled:
            if name not in self._rules:
                raise ValueError(f"There is no rule called <{name}>")
            self._compiled[name] = self.compile(self._rules[name])
        return self._compiled[name]

    def compile(self, template: str) -> Pattern:
        try:
            return self._group(iter(_TOKEN.findall(plain_template(template))), "")
        except ValueError as error:
            raise ValueError(f"{error}, in {template!r}") from None

    def _group(self, tokens: Iterator[str], closer: str) -> Pattern:
        branches: list[Pattern] = []
        pieces: list[list[Pattern]] = [[]]  # those with no space between them make one word
        any_order = False
        while (token := next(tokens, "")) != closer:
            if token.isspace():
                pieces.append([])
            elif token in ("|", ";"):
                branches.append(_run([_glued(each) for each in pieces]))
                pieces, any_order = [[]], token == ";"
            else:
                pieces[-1].append(self._piece(token, tokens))
        branches.append(_run([_glued(each) for each in pieces]))
        if any_order:
            branches = [_run(order) for order in permutations(branches)]
        return _choice([*branches, NOTHING] if closer == "]" else branches)

    def _piece(self, token: str, tokens: Iterator[str]) -> Pattern:
        if token in _CLOSERS:
            return self._group(tokens, _CLOSERS[token])
        if token in ("", *")]<>{}"):
            raise ValueError("The brackets do not pair up")
        if token.startswith("<"):
            return self.rule(token[1:-1])
        if token.startswith("{"):
            reader, _, argument = token[1:-1].partition(":")
            return Slot(reader, argument or reader)
        return _word(token)


class Index:
    """Finds the few of many patterns that some words could match, by one of the words that each needs."""

    def __init__(self, patterns: Sequence[Pattern]) -> None:
        self._always = [place for place, pattern in enumerate(patterns) if not pattern.needs]
        self._by_word: dict[str, list[int]] = {}
        for place, pattern in enumerate(patterns):
            for word in _rarest(pattern.needs) if pattern.needs else ():
                self._by_word.setdefault(word, []).append(place)

    def places(self, words: Iterable[str]) -> list[int]:
        return sorted({*self._always, *(place for word in words for place in self._by_word.get(word, ()))})


def leaves(*patterns: Pattern) -> Iterator[OneOf | Slot]:
    """In order, and each once, however many times its rule is named."""
    waiting, seen = list(reversed(patterns)), set()
    while waiting:
        if (pattern := waiting.pop()) not in seen:
            seen.add(pattern)
            if isinstance(pattern, OneOf | Slot):
                yield pattern
            else:
                waiting += reversed(pattern.parts)


def slots_of(pattern: Pattern) -> list[Slot]:
    return [leaf for leaf in leaves(pattern) if isinstance(leaf, Slot)]


@cache
def _word(word: str) -> OneOf:
    return _one_of(frozenset([word]))


def _one_of(words: frozenset[str]) -> OneOf:
    return OneOf(words, (words,))


def _run(patterns: Sequence[Pattern]) -> Pattern:
    if len(patterns) == 1:  # by far the commonest case, and every start compiles every template
        return patterns[0]
    parts = tuple(part for each in patterns for part in (each.parts if isinstance(each, Run) else (each,)))
    if len(parts) <= 1:
        return parts[0] if parts else NOTHING
    return Run(parts, tuple(need for part in parts for need in part.needs))


def _choice(patterns: Sequence[Pattern]) -> Pattern:
    parts: list[Pattern] = [part for part in patterns if not isinstance(part, OneOf)]
    if words := [part.words for part in patterns if isinstance(part, OneOf)]:
        parts.insert(0, _one_of(frozenset[str]().union(*words)))
    if len(parts) == 1:
        return parts[0]
    if not all(part.needs for part in parts):
        return Choice(tuple(parts), ())
    return Choice(tuple(parts), (frozenset[str]().union(*(_rarest(part.needs) for part in parts)),))


def _rarest(needs: Needs) -> frozenset[str]:
    """Long words are the rare ones."""
    return max(needs, key=lambda words: min(map(len, words))) if len(needs) > 1 else needs[0]


def _glued(pieces: list[Pattern]) -> Pattern:
    if len(pieces) < 2 or any(map(slots_of, pieces)):
        return _run(pieces)
    spellings = ("".join(each).split() for each in product(*map(_spellings, pieces)))
    return _choice([_run([_word(word) for word in words]) for words in spellings])


def _spellings(pattern: Pattern) -> list[str]:
    assert not isinstance(pattern, Slot)
    if isinstance(pattern, OneOf):
        return sorted(pattern.words)
    if isinstance(pattern, Choice):
        return [spelling for part in pattern.parts for spelling in _spellings(part)]
    return [" ".join(filter(None, each)) for each in product(*map(_spellings, pattern.parts))]
