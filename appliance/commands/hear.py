"""`trivet hear`."""

import json
import sys
from argparse import Namespace
from contextlib import AsyncExitStack
from pathlib import Path

from appliance.console.replay import Replay, open_replay
from appliance.conversation import Turn
from appliance.errors import CommandError
from voice import VoiceError


async def run(arguments: Namespace) -> int:
    if folder := next(filter(Path.is_dir, arguments.files), None):
        raise CommandError(f"{folder} is a folder. Name the recordings in it.")
    if missing := [str(path) for path in arguments.files if not path.is_file()]:
        raise CommandError(f"There is no such file: {', '.join(missing)}")
    if arguments.out:
        try:
            arguments.out.mkdir(parents=True, exist_ok=True)
        except OSError as error:
            raise CommandError(f"Cannot keep answers in {arguments.out}: {error.strerror}.") from None
    async with AsyncExitStack() as stack:
        replay = await open_replay(stack, arguments.home)
        status = 0
        for path in arguments.files:
            try:
                line = await _hear(replay, path, arguments)
            except VoiceError as error:
                print(f"trivet: {error}", file=sys.stderr)
                line, status = _line(path, await replay.chat.step("")) | {"error": str(error)}, 1
            print(json.dumps(line), flush=True)
        return status


async def _hear(replay: Replay, path: Path, arguments: Namespace) -> dict[str, object]:
    outcome = await replay.play(path, arguments.awake, arguments.out and arguments.out / f"{path.stem}.wav")
    latency_ms = None if outcome.latency_seconds is None else round(1000 * outcome.latency_seconds)
    return _line(path, outcome.turn) | {
        "woke": outcome.woke,
        "transcript": outcome.transcript,
        "latency_ms": latency_ms,
    }


def _line(path: Path, turn: Turn) -> dict[str, object]:
    return {"file": str(path), **turn.as_json(), "woke": False, "transcript": "", "latency_ms": None}
