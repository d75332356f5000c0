"""Scores the offline understanding on labelled sentences, and times it.

    python -m tests.bench.understanding FILE

Each line of FILE is {"text", "intent", "slots"}. The intent may be a list of acceptable ones, or "none".
"""

import json
import re
import sys
import time
from datetime import UTC, datetime
from pathlib import Path
from statistics import mean, quantiles

from appliance.conversation import Understanding
from appliance.conversation.discourse import Discourse
from mcp_server.catalogue import CATALOGUE
from mcp_server.core.readers import Scene
from mcp_server.spoken.words import key

SCENE = Scene(datetime(2027, 3, 9, 15, tzinfo=UTC))
ONLY_READS = re.compile(r"^none$|^(clock|convert|cooking|answer)\.|\.(query|status|find|suggest|recall|help)$")


def plain(value):
    return sorted(map(key, value)) if isinstance(value, list) else value


def measure(rows, read):
    intents, slots, false_changes, milliseconds = [], [], [], []
    for row in rows:
        started = time.process_time()
        commands = read(row["text"])
        milliseconds.append(1000 * (time.process_time() - started))
        name, values = (commands[0].intent.name, commands[0].slots) if commands else ("none", {})
        if row["intent"] == "none":
            false_changes.append(not ONLY_READS.search(name))
        else:
            intents.append(name in (row["intent"] if isinstance(row["intent"], list) else [row["intent"]]))
            slots += [plain(value) == plain(values.get(slot)) for slot, value in row["slots"].items()]
    shares = {"intents": intents, "slots": slots, "false changes": false_changes}
    figures = ", ".join(f"{name} {mean(results):.1%} of {len(results)}" for name, results in shares.items() if results)
    return f"{figures}; CPU ms: mean {mean(milliseconds):.1f}, p95 {quantiles(milliseconds, n=20)[-1]:.1f}"


def main(path):
    rows = [json.loads(line) for line in Path(path).read_text(encoding="utf-8").splitlines()]
    understanding = Understanding(CATALOGUE)
    CATALOGUE.understander.load()
    print(
        measure(
            rows, lambda text: [each for each in understanding.commands(text, Discourse(SCENE)) if each.is_understood]
        )
    )


if __name__ == "__main__":
    main(*sys.argv[1:])
