"""How often the tool that a request needs is among the dozen that the language model starts with.

    python -m tests.bench.shortlist [FILE]

It scores the examples that the encoder was not trained on, or FILE, which is as for `tests.bench.understanding`.
"""

import json
import sys
import zlib
from pathlib import Path
from unittest.mock import patch

from appliance.conversation import Understanding
from appliance.conversation.command import SURE
from mcp_server.catalogue import CATALOGUE
from mcp_server.language import corpus

HELD_OUT_IN = 40
"""As in `scripts/training/train.py`, which needs torch to import."""


def is_held_out(example):
    return not example.cues and zlib.crc32(example.line.encode()) % HELD_OUT_IN == 0


def main(path=None):
    understanding, understander, examples_in = Understanding(CATALOGUE), CATALOGUE.understander, corpus.examples_in
    with patch.object(corpus, "examples_in", lambda file: (it for it in examples_in(file) if not is_held_out(it))):
        understander.load()
        shortlist = understanding.shortlist
    if path:
        lines = map(json.loads, Path(path).read_text(encoding="utf-8").splitlines())
        rows = [(row["text"], [row["intent"]] if isinstance(row["intent"], str) else row["intent"]) for row in lines]
    else:
        rows = [(it.text, [it.label]) for file in understander.files for it in examples_in(file) if is_held_out(it)]
    found = {"all": [], "misread or unsure": []}
    for text, names in rows:
        needed = {it.tool for it in understanding.intents if (it.name if path else it.label) in names}
        if needed := needed & shortlist.tools.keys():
            found["all"].append(not needed.isdisjoint(shortlist.choose([text])))
            frame = next((request[0] for request in understander.requests(text)), None)
            read = frame and frame.confidence >= SURE and understanding.learned.get(frame.label)
            found["misread or unsure"] += [] if read and read.tool in needed else found["all"][-1:]
    print("; ".join(f"{name}: {sum(hits)} of {len(hits)}" for name, hits in found.items()))


if __name__ == "__main__":
    main(*sys.argv[1:])
