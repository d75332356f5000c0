"""The slot reader for the days to be planned."""

import re
from datetime import timedelta

from mcp_server.core.readers import Reader, Scene
from mcp_server.spoken.numbers import read_number
from mcp_server.spoken.when import read_period


def _several_days(words: str, scene: Scene) -> str | None:
    period = read_period(words, scene.now)
    if period and period.first == scene.now.date() and (days := re.search(r"(\w+) days$", words)):
        # To a calendar "the next three days" are today and three more, but it is three dinners that are wanted.
        return f"{period.first} to {period.first + timedelta(int(n) - 1)}" if (n := read_number(days[1])) else words
    return words if period else None


READERS = {"several_days": Reader(_several_days, max_words=8)}
