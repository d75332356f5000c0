"""`trivet hear`."""

import json
import sys
from argparse import Namespace
from contextlib import AsyncExitStack
from pathlib import Path

from appliance.chat import Chat, open_chat
from appliance.conversation import Turn
from appliance.errors import CommandError
from appliance.sound import tune, voice_config
from voice import Ready, Trouble, Voice, VoiceError


async def run(arguments: Namespace) -> int:
    if missing := [str(path) for path in arguments.files if not path.is_file()]:
        raise CommandError(f"There is no such file: {', '.join(missing)}")
    if arguments.out:
        try:
            arguments.out.mkdir(parents=True, exist_ok=True)
        except OSError as error:
            raise CommandError(f"Cannot keep answers in {arguments.out}: {error.strerror}.") from None
    async with AsyncExitStack() as stack:
        chat = await open_chat(stack, arguments.home)
        config = voice_config(await chat.link.settings(), devices=False)
        voice = await stack.enter_async_context(Voice(config))
        await _ready(voice)
        status = 0
        for path in arguments.files:
            tune(voice, await chat.link.settings(), await chat.link.situation())
            try:
                line = await _hear(voice, chat, path, arguments)
            except VoiceError as error:
                print(f"trivet: {error}", file=sys.stderr)
                line, status = _line(path, await chat.step("")) | {"error": str(error)}, 1
            print(json.dumps(line), flush=True)
        return status


async def _ready(voice: Voice) -> None:
    async for event in voice.events():
        if isinstance(event, Trouble):
            raise CommandError(event.message)
        if isinstance(event, Ready):
            return


async def _hear(voice: Voice, chat: Chat, path: Path, arguments: Namespace) -> dict[str, object]:
    played = await voice.play_recording(path, arguments.awake)
    heard = played.heard
    turn = await chat.hear(heard.text, heard.alternatives) if heard else await chat.step("")
    line = _line(path, turn) | {"woke": played.woke, "transcript": heard.text if heard else ""}
    if turn.speech:
        said = await voice.say(turn.speech, turn.urgent, arguments.out and arguments.out / f"{path.stem}.wav")
        if heard and said.first_sample_at:
            line["latency_ms"] = round(1000 * (said.first_sample_at - heard.speech_ended_at))
    return line


def _line(path: Path, turn: Turn) -> dict[str, object]:
    return {"file": str(path), **turn.as_json(), "woke": False, "transcript": "", "latency_ms": None}
