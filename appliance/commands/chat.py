"""`trivet chat`."""

import asyncio
import json
import sys
from argparse import Namespace
from contextlib import AsyncExitStack

from appliance.chat import open_chat
from appliance.conversation import Turn
from appliance.terminal import typed_lines

WELCOME = 'Type as you would speak; "what can you do" is a start. Ctrl-D leaves.'


async def run(arguments: Namespace) -> None:
    async with AsyncExitStack() as stack:
        chat = await open_chat(stack, arguments.home, arguments.now)
        if not arguments.json and not arguments.now:
            stack.callback(asyncio.create_task(chat.speak_first(_say)).cancel)
        prompt = "> " if sys.stdin.isatty() and not arguments.json else ""
        if prompt:
            print(WELCOME, end=f"\n{prompt}", flush=True)
        async for line in typed_lines():
            turn = await chat.step(line)
            if arguments.json:
                print(json.dumps(turn.as_json()))
            else:
                _say(turn)
            print(prompt, end="", flush=True)


def _say(turn: Turn) -> None:
    if turn.speech:
        print(turn.speech, flush=True)
