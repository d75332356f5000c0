"""The tool that reads the diary, searches it, and counts what came up."""

from collections.abc import Sequence
from datetime import date, timedelta
from typing import Any

from mcp_server.core.call import Call
from mcp_server.core.replies import Refusal, Reply, sentences
from mcp_server.core.secrecy import tells_a_secret
from mcp_server.core.tools import Name, tool
from mcp_server.features.commitments import sentences_of
from mcp_server.features.diary import store
from mcp_server.features.diary.model.entry import Entry, stems
from mcp_server.features.diary.model.moods import days_with, moods_of, themes_of
from mcp_server.features.diary.service import privately, require_access
from mcp_server.spoken.lists import write_list
from mcp_server.spoken.when import Period, read_period, write_day
from mcp_server.spoken.words import capitalised, counted, fold

MOST_SHOWN = 30
MOST_READ_OUT = 3
ALL_TIME = Period(date.min, date.max)


@tool("Read the diary", "reads", card="diary")
def get_diary(call: Call, days: Name = "", about: Name = "", summary: bool = False) -> Reply:
    """Read, search or sum up the diary. With no arguments: the latest entry. An assistant needs a person's leave.

    Args:
        days: "today", "last week", an ISO date.
        about: Only the entries that hold these words.
        summary: Count the themes and moods, of the last 7 days unless `days` is given. Give no advice on them.
    """

    def read() -> Reply:
        require_access(call)
        if summary:
            return _summary(call, days)
        entries = [
            each for each in chosen(call, days, about) if call.caller.may_let_in or not tells_a_secret(each.text)
        ]
        speech = _found(call, entries, about) if about else _read_out(call, entries)
        title = f"“{about}” in the diary" if about else "Diary"
        return Reply(speech or nothing_found(days, about), _data(call, title, entries))

    return privately(call, read)


def chosen(call: Call, days: str, about: str) -> list[Entry]:
    """Oldest first. With neither days nor words, the latest entry."""
    if not (days or about):
        return store.latest(call.db, 1)
    period = _period(call, days) if days else ALL_TIME
    return store.holding(call.db, about, period) if about else store.during(call.db, period)


def nothing_found(days: str, about: str) -> str:
    if about:
        return "I can't find that in the diary."
    return f"There's no diary entry for {days}." if days else "The diary is empty."


def name_day(call: Call, day: date) -> str:
    today = call.now.date()
    return f"{day:%A}" if 1 < (today - day).days < 7 else write_day(day, today)


def _period(call: Call, days: str) -> Period:
    period = read_period(days, call.now, lean="past")
    if period is None:
        raise Refusal(f"I can't tell which days {days} means. Try yesterday or last week.", code="invalid")
    if fold(days) in ("today", "tonight"):  # at 1 am, that is still the day before
        return Period(store.day_told_of(call.now), period.last)
    return period


def _read_out(call: Call, entries: Sequence[Entry]) -> str:
    read = entries[-MOST_READ_OUT:]
    told = [
        sentences(
            "" if at and read[at - 1].day == entry.day else f"{capitalised(name_day(call, entry.day))}:",
            _closed(entry.text),
        )
        for at, entry in enumerate(read)
    ]
    more = f"There are {len(entries)} entries. Here are the last {len(read)}." if len(entries) > len(read) else ""
    return sentences(more, *told)


def _found(call: Call, entries: Sequence[Entry], about: str) -> str:
    if not entries:
        return ""
    entry = entries[-1]
    told = sentences_of(entry.text)
    quoted = max(told, key=lambda sentence: len(stems(sentence) & stems(about)))
    which = "from" if len(entries) == 1 else "the latest from"
    return f"I found {counted(len(entries), 'entry')}, {which} {name_day(call, entry.day)}: {_closed(quoted)}"


def _closed(text: str) -> str:
    return text if text.endswith((".", "!", "?")) else f"{text}."


def _summary(call: Call, days: str) -> Reply:
    today = call.now.date()
    entries = store.during(call.db, _period(call, days) if days else Period(today - timedelta(days=6), today))
    span = days or "in the past week"
    written = len({entry.day for entry in entries})
    themes, moods = days_with(entries, themes_of), days_with(entries, moods_of)
    came_up = [
        f"{name} on {count}" if at else f"{name} came up on {counted(count, 'day')}"
        for at, (name, count) in enumerate(themes[:2])
    ]
    sounded = [f"{name} on {count if at else counted(count, 'day')}" for at, (name, count) in enumerate(moods[:2])]
    speech = sentences(
        f"You wrote on {counted(written, 'day')} {span}." if entries else f"The diary has nothing {span}.",
        f"{capitalised(write_list(came_up))}." if came_up else "",
        f"You sounded {write_list(sounded)}." if sounded else "",
    )
    counts = [{"name": name, "days": count} for name, count in (*themes[:4], *moods[:4])]
    return Reply(
        speech, _data(call, capitalised(days or "your week"), []) | {"days_written": written, "counts": counts}
    )


def _data(call: Call, title: str, entries: Sequence[Entry]) -> dict[str, Any]:
    described = [
        {"id": entry.id, "day": entry.day, "day_words": name_day(call, entry.day), "text": entry.text}
        for entry in reversed(entries[-MOST_SHOWN:])
    ]
    return {"title": title, "entries": described, "counts": []}
