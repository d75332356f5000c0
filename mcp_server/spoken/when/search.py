"""Finding the time among other words, and telling it from words that only look like one."""

# ruff: noqa: SIM905 (a table of words reads best as one string)

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from datetime import datetime
from typing import TypeVar

from mcp_server.spoken.when.clocks import EVENING, MORNING
from mcp_server.spoken.when.dates import MONTHS
from mcp_server.spoken.when.grammar import Lean, Now, Parser, is_known
from mcp_server.spoken.when.moments import Span, When
from mcp_server.spoken.when.parser import MOST_WORDS, is_clock, read_when
from mcp_server.spoken.when.phrases import Phrase
from mcp_server.spoken.when.resolve import span_of, when_of
from mcp_server.spoken.when.said import Footing, Said, joined
from mcp_server.spoken.when.tokens import tokens_of

_Found = TypeVar("_Found", When, Span)

LONGEST_TEXT = 2000
"""Far more than a sentence. A longer text must be searched a sentence at a time."""
_MOST_TIME_WORDS = 100
_PREPOSITIONS = frozenset("at on in by for from around about before after until between during over".split())
_CARRY_ON = _PREPOSITIONS | frozenset(
    "to that and or but so if when because with please i im ill id ive we were well you he she they it its is will "
    "then too as instead thanks remind the a an my our there every today tomorrow tonight next this though".split()
)
"""Words that begin something new, so that what came before them was not describing a noun."""
_DETERMINERS = frozenset("the a an my our your his their that those these".split())
_BEFORE_A_NUMBER = frozenset(
    "number no chapter page room step level gate platform channel size bus route episode season unit apartment flat "
    "lesson question part table buy get take order bring need make $ £ € #".split()
)
_AFTER_A_NUMBER = frozenset("% ° percent degree f c fahrenheit celsius people of more mph psi".split())
_AFTER_A_DAY = frozenset("roast paper papers school best crossword times".split())
_MONTH_WORDS = frozenset(form.lower() for name in MONTHS for form in (name, name[:3]))
_HINTS = dict.fromkeys(("dinner", "supper", "drinks", "bedtime"), EVENING) | {"breakfast": MORNING}


@dataclass(frozen=True)
class _Run:
    """Neighbouring words that read as a time."""

    start: int
    end: int
    phrase: Phrase
    aside: bool
    """It may only say what something is for: "book a table for Friday"."""

    def within(self, other: "_Run") -> bool:
        return other.start <= self.start and self.end <= other.end


def find_when(text: str, now: datetime, *, lean: Lean = "next") -> tuple[When, str] | None:
    """The time in a longer phrase, and the rest of the phrase. It may come in pieces: "tomorrow to call at 5"."""
    sentence = _Sentence(text, Now(now, lean))
    if (when := read_when(text, now, lean=lean)) and not sentence.is_a_name():
        return when, ""
    return sentence.find("phrase", when_of)


def find_span(text: str, now: datetime, *, lean: Lean = "next") -> tuple[Span, str] | None:
    """The start and end in a longer phrase, and the rest of the phrase."""
    return _Sentence(text, Now(now, lean)).find("span", span_of)


class _Sentence:
    def __init__(self, text: str, now: Now) -> None:
        self._text = text
        self._now = now
        tokens = tokens_of(text) if len(text) <= LONGEST_TEXT else []
        self._tokens = tokens if sum(is_known(token.word) for token in tokens) <= _MOST_TIME_WORDS else []
        self._words = [token.word for token in self._tokens]
        self._parser = Parser(self._words, now)

    def is_a_name(self) -> bool:
        """Whether the text is one word that is a time only as the answer to "when?": "May", "dinner", "sun"."""
        found = self._parser.whole("piece")
        lone = len(self._words) == 1 and self._words[0].isalpha()
        return lone and (self._words[0] in _MONTH_WORDS or bool(found and found.footing is Footing.BARE))

    def find(self, symbol: str, resolve: Callable[[Said, Now], _Found | None]) -> tuple[_Found, str] | None:
        if self._names_no_real_day():
            return None
        phrases = self._runs("phrase")
        for main in (phrases if symbol == "phrase" else self._runs(symbol))[:MOST_WORDS]:
            chosen: list[_Run] = [main]
            for other in phrases:
                apart = all(other.end <= run.start or run.end <= other.start for run in chosen)
                said = self._said([*chosen, other]) if apart and self._adds_to(other, chosen, symbol) else None
                if said and resolve(said, self._now):
                    chosen.append(other)
            if (said := self._said(chosen)) and (found := resolve(said, self._now)):
                return found, self._without(chosen)
        return None

    def _runs(self, symbol: str) -> list[_Run]:
        """Every run of words that can be taken for a time, the likeliest first."""
        # From the end, so that no reading has to recurse through the whole sentence.
        runs = [run for start in reversed(range(len(self._words))) for run in self._runs_from(symbol, start)]
        asides = [run for run in runs if run.aside]
        runs = [replace(run, aside=any(run.within(aside) for aside in asides)) for run in runs]

        def rank(run: _Run) -> tuple[int, ...]:
            fragment = any(run is not other and run.within(other) for other in runs)
            leads = run.start == 0 and self._word(run.end) in _CARRY_ON and not run.phrase[0].lasts
            return run.aside, fragment, not leads, run.start - run.end, -run.end

        return sorted(runs, key=rank)

    def _runs_from(self, symbol: str, start: int) -> Iterator[_Run]:
        for end, phrase in self._parser.readings(symbol, start).items():
            if end - start > MOST_WORDS or (symbol == "span" and is_clock(self._parser, start, end)):
                continue
            said = joined(phrase)
            purpose = (
                start > 0 and not phrase[0].lasts and bool({"for", "about"} & {*self._words[start - 1 : start + 1]})
            )
            run = _Run(start, end, phrase, aside=purpose)
            if said and self._opens_well(run, said) and self._closes_well(run):
                yield run

    def _word(self, at: int) -> str:
        return self._words[at] if 0 <= at < len(self._words) else ""

    def _pause_before(self, at: int) -> bool:
        if not 0 < at < len(self._tokens):
            return True
        return bool(re.search("[,.;:!?]", self._text[self._tokens[at - 1].end : self._tokens[at].start]))

    def _opens_well(self, run: _Run, said: Said) -> bool:
        first, footing = self._word(run.start), run.phrase[0].footing
        before = "" if self._pause_before(run.start) else self._word(run.start - 1)
        if all(piece.footing is Footing.BARE for piece in run.phrase) and not (said.clock and said.part):
            return run.start == 0 and first == "for" and said.clock is not None  # "for 7 to get up"
        if run.start and self._tokens[run.start - 1].end == self._tokens[run.start].start:
            return False  # "B12", "$5.30"
        if first in _MONTH_WORDS and not self._parser.readings("month_and_day", run.start):
            return False  # "call May"
        if first in _PREPOSITIONS:
            month_as_name = first in ("for", "on", "at", "by") and run.end == run.start + 2
            if month_as_name and self._word(run.start + 1) in _MONTH_WORDS:
                return first == "by"
            return not run.aside or footing in (Footing.FIRM, Footing.LOOSE, Footing.HOUR)
        if before in _DETERMINERS and not (before == "that" and footing is Footing.FIRM):
            return False
        if footing is Footing.BARE:
            hour_of_part = run.phrase[0].clock is not None and (said.part is not None or first in ("this", "same"))
            named_day = run.phrase[0].day is not None and said.clock is not None and first != "sun"
            return not before or ((hour_of_part or named_day) and before not in _BEFORE_A_NUMBER)
        if footing is Footing.FIRM:
            return True
        return before not in _BEFORE_A_NUMBER and not run.aside and not (first.isdigit() and len(first) == 4)

    def _closes_well(self, run: _Run) -> bool:
        after, footing = self._word(run.end), run.phrase[-1].footing
        if after and self._tokens[run.end - 1].end == self._tokens[run.end].start and after != "-":
            return False  # "at 7up"
        if self._pause_before(run.end) or after in _CARRY_ON:
            return True
        if footing is Footing.FIRM:
            # In "in an hour 2 tablets" the 2 is no minutes.
            ends_in_a_count = run.phrase[-1].shift and self._parser.readings("count", run.end - 1)
            return after not in _AFTER_A_DAY and not ends_in_a_count
        if footing is Footing.HOUR:
            address = re.match(r"\w+ (street|st|road|rd|avenue|ave|lane|drive)\b", " ".join(self._words[run.end :][:2]))
            counts = after in _AFTER_A_NUMBER or (run.start > 0 and re.search("[^su]s$|^[0-9]", after))
            return not (address or counts)
        last = run.phrase[-1]
        if last.part and not last.clock and len(run.phrase) > 1:
            return self._word(run.end - 1) in ("morning", "afternoon", "evening", "night")
        return run.start == 0 and self._words[0] in _PREPOSITIONS and self._words[1] != "the" and not last.clock

    def _adds_to(self, other: _Run, chosen: list[_Run], symbol: str) -> bool:
        """Whether a run elsewhere in the sentence is more of the same time."""
        beside = any(run.end == other.start or other.end == run.start for run in chosen)
        if (
            symbol == "phrase"
            and not beside
            and any(piece.lasts or piece.until or piece.shift for piece in other.phrase)
        ):
            return False
        return not other.aside and (self._word(other.start) in _PREPOSITIONS or other.phrase[0].footing is Footing.FIRM)

    def _said(self, runs: list[_Run]) -> Said | None:
        said = joined(piece for run in runs for piece in run.phrase)
        # Only the name of the event is a hint: "to defrost dinner" may well be for the morning.
        named = self._words[:1] if self._word(0) == "to" else self._words[:2]
        hint = next((_HINTS[word] for word in named if word in _HINTS), None)
        if said and hint and said.day and said.clock and not said.part and len(said.clock.readings) > 1:
            # "Dinner on Friday at 7" is not at breakfast time.
            fits = any(abs(reading.total_seconds() / 3600 - hint.middle) <= 3 for reading in said.clock.readings)
            return replace(said, part=hint) if fits else said
        return said

    def _names_no_real_day(self) -> bool:
        """Whether it says "February 30", of which no part may be taken for the time."""
        for at in range(len(self._words)):
            pairs = self._parser.readings("month_and_day", at)
            if pairs and max(pairs) > max(self._parser.readings("date", at), default=0):
                return True
        return False

    def _without(self, runs: list[_Run]) -> str:
        kept, at = [], 0
        for run in sorted(runs, key=lambda run: run.start):
            dangling = self._word(run.start - 1) in ("for", "at", "from", "by", "of")
            start = run.start - (dangling and self._word(run.start) not in _PREPOSITIONS)
            if self._words[start] == "on" and self._is_the_verbs(start):
                start += 1
            kept.append(self._text[at : self._tokens[start].start])
            at = self._tokens[run.end - 1].end
        kept.append(self._text[at:])
        return " ".join(filter(None, (piece.strip(" \t\n,.;:!?-–—") for piece in kept)))

    def _is_the_verbs(self, on: int) -> bool:
        """In "turn the oven on tomorrow" the "on" is not the day's."""
        return self._word(on + 1) in ("today", "tomorrow", "in", "next", "this") and on > 0
