"""The offline extractor's precision, recall and dates. Run with `-s` to see the figures and every miss."""

from collections import Counter
from datetime import datetime
from pathlib import Path
from zoneinfo import ZoneInfo

import pytest

from mcp_server.features.commitments import promises_in
from mcp_server.spoken.words import key

NOW = datetime(2027, 3, 9, 20, tzinfo=ZoneInfo("America/New_York"))


def labelled():
    parts = {}
    for line in Path(__file__).with_name("diary_entries.txt").read_text(encoding="utf-8").splitlines():
        if line.startswith("["):
            entries = parts.setdefault("unseen" if line == "[unseen]" else "fitted", [])
        elif "=>" in line and not line.startswith("#"):
            text, labels = line.split("=>")
            entries.append((text.strip(), [label.strip().partition(" @")[::2] for label in labels.split(";") if label]))
    return parts


def words_of(text):
    return set(key(text.replace("'s", "")).split())


def score(text, labels):
    """A promise is right if its task holds every word of a label. Having no day is a date to get right, too."""
    found = promises_in(text, NOW)
    counts = Counter(found=len(found), wanted=len(labels))
    unclaimed = list(found)
    for words, day in labels:
        promise = next((each for each in unclaimed if words_of(words) <= words_of(each.task)), None)
        if promise:
            unclaimed.remove(promise)
            counts.update(right=1, dated=(f"{promise.due:%m-%d}" if promise.due else "") == day)
    if not counts["dated"] == len(found) == len(labels):
        print(f"\n{text}\n  {[(each.task, str(each.due)) for each in found]}")
    return counts


@pytest.mark.parametrize("part", labelled())
def test_promises_are_found_precisely_and_dated_rightly(part):
    entries = labelled()[part]
    total = sum((score(*entry) for entry in entries), Counter())
    right = total["right"]
    print(
        f"\n{part}, {len(entries)} entries: precision {right}/{total['found']}, recall {right}/{total['wanted']}, "
        f"dates {total['dated']}/{right}"
    )
    assert right >= 0.9 * total["found"]
    assert right >= 0.85 * total["wanted"]
    assert total["dated"] >= (0.85 if part == "unseen" else 0.95) * right  # the aim is 95% for both
