"""A promise and its day in words."""

import re
from collections.abc import Sequence
from datetime import date

from mcp_server.features.commitments.model.commitment import Commitment, Promise
from mcp_server.spoken.lists import write_list, write_some
from mcp_server.spoken.when import write_day, write_past_day
from mcp_server.spoken.words import counted

MOST_READ_OUT = 10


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


def write_why(promise: Promise, today: date) -> str:
    """Follows "because". Empty if nothing sets it apart."""
    reasons = (
        promise.due and f"it's {write_due(promise.due, today)}",
        promise.person and f"you promised {yours(promise.person)}",
        promise.important and "you said it's important",
    )
    return write_list(reason for reason in reasons if reason)


def write_overdue(late: Sequence[Commitment], today: date) -> str:
    named = [f"{yours(each.task)} from {write_past_day(each.promise.due or today, today)}" for each in late]
    return f"Overdue: {write_some(named, MOST_READ_OUT)}." if late else ""
