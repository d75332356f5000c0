"""How soon Trivet answers each kind of request: the conversations' opening lines, at real speed, in unseen voices.

python -m tests.bench.own_work [FOLDER ...]
"""

import asyncio
import sys
import tempfile
from collections import defaultdict
from contextlib import AsyncExitStack
from datetime import UTC, datetime
from pathlib import Path

import numpy as np

from appliance.console.replay import open_replay
from appliance.conversation.discourse import Discourse
from mcp_server.core.readers import Scene
from tests.bench.figures import keep
from tests.bench.speakers import Speaker
from tests.bench.speed import UNANSWERED_SECONDS
from tests.bench.spoken import conversations
from tests.kit.household import understanding
from voice.sound import HEARING_RATE, write_wav

KINDS = {"reminder": "reminders", "alarm": "alarms", "memory": "facts", "timer": "timers", "list": "lists"}
OPEN_ENDED = ("reminders", "alarms", "facts")
"""Their last words are free text, so only their meaning tells that they are over."""
EACH, SECONDS_AFTER = 10, 2


def requests(folders):
    by_kind = defaultdict(list)
    for _, _, steps, _ in conversations(folders, "unseen"):
        text = next((text for mark, text in steps if mark == ">"), "")
        commands = understanding().commands(text, Discourse(Scene(datetime.now(UTC))))
        if commands and commands[0].is_clear and commands[0].step:
            by_kind[KINDS.get(commands[0].intent.name.partition(".")[0], "others")].append(text)
    return {kind: texts[:: max(len(texts) // EACH, 1)][:EACH] for kind, texts in sorted(by_kind.items())}


async def main(folders):
    asked = [(kind, text) for kind, texts in requests(folders).items() for text in texts]
    sounds = [Speaker.of("unseen", number).sound(text, SECONDS_AFTER) for number, (_, text) in enumerate(asked)]
    by_kind = defaultdict(list)
    async with AsyncExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        trivet = await open_replay(stack, folder / "home")
        for (kind, _), sound in zip(asked, sounds, strict=True):
            write_wav(wav := folder / "request.wav", sound, HEARING_RATE)
            await trivet.chat.hear("never mind")
            outcome = await trivet.play(wav, awake=True)
            ended_at = outcome.began_at + len(sound) / HEARING_RATE - SECONDS_AFTER
            by_kind[kind].append(outcome.answered_at - ended_at if outcome.answered_at else UNANSWERED_SECONDS)
            print(f"{by_kind[kind][-1]:5.2f} s {kind:<10} {outcome.transcript}", flush=True)
    slow, rest = (
        np.median([each for kind, seconds in by_kind.items() if (kind in OPEN_ENDED) == which for each in seconds])
        for which in (True, False)
    )
    everything = [each for seconds in by_kind.values() for each in seconds]
    keep(
        "own_work",
        "synthetic speech",
        own_work_ms={"median": round(1000 * np.median(everything)), "p95": round(1000 * np.percentile(everything, 95))},
        own_work_median_ms={kind: round(1000 * np.median(seconds)) for kind, seconds in by_kind.items()},
        reminders_alarms_facts_ratio=round(slow / rest, 2),
    )


if __name__ == "__main__":
    asyncio.run(main([Path(name) for name in sys.argv[1:]]))
