"""Each benchmark prints its figures, and adds them to bench.json."""

import json
import os
import platform
import re
from pathlib import Path

from tests.bench.recordings import SOURCE

BENCH = Path(__file__).parents[2] / "bench.json"


def keep(benchmark, speech=SOURCE, **figures):
    facts = Path("/proc/cpuinfo").read_text()
    named = re.search(r"^(?:model name|Model)\s*: (.*)", facts, re.MULTILINE)
    hardware = f"{named[1] if named else platform.machine()}, {os.cpu_count()} cores"
    figures[f"{benchmark}_run"] = {"speech": speech, "hardware": hardware, "load": round(os.getloadavg()[1], 1)}
    for name, value in figures.items():
        print(f"{name}: {json.dumps(value)}", flush=True)
    try:
        earlier = json.loads(BENCH.read_bytes())
    except (OSError, ValueError):
        earlier = {}
    BENCH.write_text(json.dumps(earlier | figures, indent=2) + "\n")


def share(outcomes):
    return {"right": int(sum(outcomes)), "of": len(outcomes)}
