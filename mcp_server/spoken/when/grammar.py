"""The notation in which the rules are written, and the parser that runs them.

    @rule("day", "[the] <nth> of <month> [<year>]")
    def _(now, nth, month, year=None): ...

A pattern holds words, `[what may be left out]`, `(one|or another)` and `<symbols>`, or `<name:symbol>` to name
one. Its function gets the symbols' values and returns the phrase's own, or None to refuse. Where two rules read the
same words, the earlier wins. No rule may begin with its own symbol.
"""

import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from datetime import date, datetime
from typing import Any, Literal, TypeVar

Lean = Literal["next", "morning", "past"]
_Function = TypeVar("_Function", bound=Callable[..., Any])


@dataclass(frozen=True)
class Now:
    """When the words were said, and which way to lean where they leave a choice."""

    moment: datetime
    lean: Lean = "next"

    @property
    def today(self) -> date:
        return self.moment.date()

    @property
    def zone_name(self) -> str:
        return str(self.moment.tzinfo)


@dataclass(frozen=True)
class _Slot:
    name: str
    symbol: str


_Choice = list[list["str | _Slot | _Choice"]]
_Match = tuple[int, dict[str, Any]]

_RULES: dict[str, list[tuple[_Choice, Callable[..., Any]]]] = defaultdict(list)
_READERS: dict[str, tuple[int, Callable[[Sequence[str]], Any]]] = {}
_VOCABULARY: set[str] = set()


def rule(symbol: str, *patterns: str) -> Callable[[_Function], _Function]:
    """Add ways of saying `symbol`; the decorated function gives their meaning."""

    def add(meaning: _Function) -> _Function:
        parts = re.findall(r"[][()|]|[^][()|\s]+", "|".join(patterns))
        _RULES[symbol].append((_choice(iter(parts)), meaning))
        return meaning

    return add


def reader(symbol: str, read: Callable[[Sequence[str]], Any], longest: int = 1, words: Iterable[str] = ()) -> None:
    """Define `symbol` by a function of up to `longest` words, which are figures or among `words`."""
    _READERS[symbol] = (longest, read)
    _VOCABULARY.update(words)


def table(symbol: str, meanings: Mapping[str, object]) -> None:
    """Define `symbol` by a table whose keys are phrases, with "|" between those that mean the same."""
    phrases = {tuple(phrase.split()): value for key, value in meanings.items() for phrase in key.split("|")}
    words = (word for phrase in phrases for word in phrase)
    reader(symbol, lambda said: phrases.get(tuple(said)), max(map(len, phrases)), words)


def is_known(word: str) -> bool:
    """Whether any rule could use the word."""
    return word in _VOCABULARY or word[0] in "0123456789"


class Parser:
    """Reads one run of words, remembering what it found at each place."""

    def __init__(self, words: Sequence[str], now: Now) -> None:
        self.words = tuple(words)
        self._now = now
        self._found: dict[tuple[str, int], dict[int, Any]] = {}

    def whole(self, symbol: str) -> Any:
        """What all the words mean as a `symbol`, or None."""
        return self.readings(symbol, 0).get(len(self.words)) if all(map(is_known, self.words)) else None

    def readings(self, symbol: str, start: int) -> dict[int, Any]:
        """The meaning of each `symbol` that begins at `start`, by where it ends, longest first."""
        if start >= len(self.words) or not is_known(self.words[start]):
            return {}
        if (symbol, start) not in self._found:
            found: dict[int, Any] = {}
            for end, value in self._read(symbol, start):
                if value is not None:
                    found.setdefault(end, value)
            self._found[symbol, start] = {end: found[end] for end in sorted(found, reverse=True)}
        return self._found[symbol, start]

    def _read(self, symbol: str, start: int) -> Iterator[tuple[int, Any]]:
        if symbol in _READERS:
            longest, read = _READERS[symbol]
            for end in range(start + 1, min(start + longest, len(self.words)) + 1):
                yield end, read(self.words[start:end])
            return
        for pattern, meaning in _RULES[symbol]:
            for end, values in self._match(pattern, [(start, {})]):
                try:
                    yield end, meaning(self._now, **values)
                except (ValueError, OverflowError):
                    continue  # February 30, or a million years from now

    def _match(self, choice: _Choice, so_far: list[_Match]) -> list[_Match]:
        results = []
        for sequence in choice:
            matches = so_far
            for step in sequence:
                if isinstance(step, str):
                    matches = [(at + 1, values) for at, values in matches if self.words[at : at + 1] == (step,)]
                elif isinstance(step, _Slot):
                    matches = [
                        (end, {**values, step.name: value})
                        for at, values in matches
                        for end, value in self.readings(step.symbol, at).items()
                    ]
                else:
                    matches = self._match(step, matches)
                if not matches:
                    break
            results += matches
        return results


def _choice(parts: Iterator[str]) -> _Choice:
    choice: _Choice = [[]]
    for part in parts:
        if part in ")]":
            break
        if part == "|":
            choice.append([])
        elif part in "([":
            choice[-1].append(_choice(parts) + ([[]] if part == "[" else []))
        elif part.startswith("<"):
            name, _, symbol = part[1:-1].partition(":")
            choice[-1].append(_Slot(name, symbol or name))
        else:
            choice[-1].append(part)
            _VOCABULARY.add(part)
    return choice
