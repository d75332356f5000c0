"""A to-do with its day, and how much it matters. Pure."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from datetime import date

from mcp_server.features.commitments.hearing import Promise
from mcp_server.features.lists import Item
from mcp_server.spoken.lists import write_list
from mcp_server.spoken.when import write_day
from mcp_server.spoken.words import counted

SOON_DAYS = 3
# Together, being important and being promised lift a task over the next more pressing kind of day, but no further.
OVERDUE, TODAY, SOON, THIS_WEEK, SOME_DAY = 10, 8, 5, 3, 1
IMPORTANT, PROMISED = 1.5, 2


@dataclass(frozen=True)
class Commitment:
    item: Item
    promise: Promise

    @property
    def task(self) -> str:
        return self.promise.task

    def is_overdue(self, today: date) -> bool:
        return self.promise.due is not None and self.promise.due < today

    def weight(self, today: date) -> float:
        promise = self.promise
        return _pressure(promise.due, today) + IMPORTANT * promise.important + PROMISED * bool(promise.person)

    def why(self, today: date) -> str:
        """Follows "because". Empty if nothing sets it apart."""
        promise = self.promise
        reasons = (
            promise.due and f"it's {write_due(promise.due, today)}",
            promise.person and f"you promised {yours(promise.person)}",
            promise.important and "you said it's important",
        )
        return write_list(reason for reason in reasons if reason)


def ranked(commitments: Iterable[Commitment], today: date) -> list[Commitment]:
    return sorted(commitments, key=lambda each: (-each.weight(today), each.promise.due or date.max, each.item.id))


def write_due(due: date, today: date) -> str:
    return f"{counted((today - due).days, 'day')} overdue" if due < today else f"due {write_day(due, today)}"


def write_promise(promise: Promise, today: date) -> str:
    """ "Call your sister by Friday"."""
    if promise.due is None:
        return yours(promise.task)
    by = "" if (promise.due - today).days in (0, 1) else "by "
    day = write_day(promise.due, today)
    return yours(promise.task) if day in promise.task else f"{yours(promise.task)} {by}{day}"


def yours(words: str) -> str:
    """The speaker's words as Trivet says them back."""
    return re.sub(r"\b(my|our)\b", "your", words)


def _pressure(due: date | None, today: date) -> int:
    if due is None:
        return SOME_DAY
    days = (due - today).days
    steps = ((-1, OVERDUE), (0, TODAY), (SOON_DAYS, SOON), (7, THIS_WEEK))
    return next((pressure for most_days, pressure in steps if days <= most_days), SOME_DAY)
