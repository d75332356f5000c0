"""What a day with nobody at home writes to the card, with a calendar feed and the weather being kept fresh."""

import logging
import sys
import tempfile
from collections import Counter
from contextlib import contextmanager
from pathlib import Path

from mcp_server.spoken.durations import DAY, HOUR
from tests.soak.aged import Age, as_the_tests_do, copy_of, lived_in
from tests.soak.disks import Disk
from tests.soak.living import Living

MOST_BYTES, MOST_SYNCS = 2_000_000, 150


class CountingDisk(Disk, logging.Handler):
    """Counts what SQLite writes and syncs, and what is logged at the daemon's level."""

    def __init__(self):
        Disk.__init__(self)
        logging.Handler.__init__(self, logging.WARNING)
        self.counts = Counter()

    def before(self, path, action, *details):
        self.counts["syncs"] += action == "sync"
        self.counts["bytes"] += len(details[1]) if action == "write" else 0

    def emit(self, record):
        self.counts["bytes logged"] += len(self.format(record)) + 1

    @contextmanager
    def counting(self):
        logging.root.addHandler(self)
        try:
            with self.installed():
                yield self.counts
        finally:
            logging.root.removeHandler(self)


def other_files(folder):
    files = (path for path in folder.rglob("*") if path.is_file() and not path.name.startswith("trivet.db"))
    return {(path, path.stat().st_mtime_ns) for path in files}


def idle(home, counts, seconds, stride=60):
    """What was written in this time."""
    files, fetches = other_files(home.folder), len(home.far_end.tried)
    counts.clear()
    home.portal.call(Living(home).wait, seconds, stride)
    return counts | Counter(
        {"other files written": len(other_files(home.folder) - files), "forecasts": len(home.far_end.tried) - fetches}
    )


def main(scratch):
    age = Age(1)
    folder = copy_of(age, scratch)
    with CountingDisk().counting() as counts, lived_in(folder, age) as home:
        idle(home, counts, DAY + HOUR, stride=HOUR)  # for the backup that the last change calls for
        day = idle(home, counts, DAY)
        home.feed.status, home.far_end.unplugged = 503, True
        offline = idle(home, counts, DAY, stride=300)
    for name, figures in (("An idle day", day), ("One with the feed and the weather out of reach", offline)):
        print(f"{name}:", ", ".join(f"{figures[kind]:,} {kind}" for kind in KINDS))
    return any(
        each["bytes"] + each["bytes logged"] > MOST_BYTES or each["syncs"] > MOST_SYNCS for each in (day, offline)
    )


KINDS = ("bytes", "syncs", "bytes logged", "other files written", "forecasts")

if __name__ == "__main__":
    as_the_tests_do()
    with tempfile.TemporaryDirectory() as name:
        sys.exit(main(Path(name)))
