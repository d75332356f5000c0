"""Rules for the numbers in a time, and for lengths of time: <count>, <nth>, <year>, <length>."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date, timedelta
from fractions import Fraction

from mcp_server.spoken.durations import DAY, DURATION_WORDS, UNIT_SECONDS, duration_of
from mcp_server.spoken.numbers import NUMBER_WORDS, number_of, ordinal_of, whole_of
from mcp_server.spoken.when.dates import months_after
from mcp_server.spoken.when.grammar import Now, reader, rule, table

FEW = 3


@dataclass(frozen=True)
class Length:
    """Months and days are steps on the calendar; seconds elapse, whatever the clocks do."""

    months: int = 0
    days: int = 0
    seconds: int = 0

    def after(self, day: date, sign: int = 1) -> date:
        return months_after(day, sign * self.months) + timedelta(sign * self.days)


def _duration(words: Sequence[str]) -> Length | None:
    seconds = duration_of(words)
    if not seconds or words[-1] in ("long", "longer"):
        return None
    if seconds % DAY == 0 and all(UNIT_SECONDS.get(word, DAY) >= DAY for word in words):
        return Length(days=seconds // DAY)
    return Length(seconds=seconds)


reader("count", whole_of, longest=2, words=NUMBER_WORDS)
reader("nth", ordinal_of, longest=2)
reader("number", number_of, longest=5)
reader("duration", _duration, longest=12, words=DURATION_WORDS)
reader("thousands", lambda words: whole_of(words) if "thousand" in words or len(words) == 1 else None, longest=5)
table("unit", {word: size for word, size in UNIT_SECONDS.items() if len(word) > 1})
table("months", {"month|months": 1, "year|years|yr|yrs": 12})
table("vague", {"a|an|another": 1, "a few|few|several": FEW, "half a": Fraction(1, 2)})


@rule("year", "<year:thousands>", "twenty <within:count>")
def _year(now: Now, year: int = 2000, within: int | None = None) -> int | None:
    if within is not None:
        return year + within if 10 <= within < 100 else None
    return year if 1900 <= year < 2200 else None


@rule("length", "<duration>")
def _plain_length(now: Now, duration: Length) -> Length:
    return duration


@rule("length", "[a] few [more] <unit>", "several <unit>")
def _a_few(now: Now, unit: int) -> Length:
    return Length(days=FEW * unit // DAY) if unit >= DAY else Length(seconds=FEW * unit)


@rule("length", "[about|around] (<number>|<number:vague>) [more] <months> [[and] <duration>|and <part:number>]")
def _months(now: Now, number: Fraction, months: int, duration: Length | None = None, part: int = 0) -> Length | None:
    if part >= 1 or not number or (duration and duration.seconds):
        return None
    whole, share = divmod((number + part) * months, 1)
    return Length(months=int(whole), days=round(share * 30) + (duration.days if duration else 0))
