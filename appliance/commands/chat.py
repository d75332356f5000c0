"""`trivet chat`."""

import asyncio
import json
import signal
import sys
from argparse import Namespace
from contextlib import AsyncExitStack

from appliance.console.chat import open_chat
from appliance.console.demo import leave_tidily_on, open_demo_chat
from appliance.console.terminal import typed_lines
from appliance.conversation import Turn

WELCOME = 'Type as you would speak; "what can you do" is a start. Ctrl-D leaves.'
DEMO_WELCOME = 'A demo household. Type "make the meeting run late", and later "start over". Ctrl-D leaves.'


async def run(arguments: Namespace) -> None:
    async with AsyncExitStack() as stack:
        if arguments.demo:
            leave_tidily_on(signal.SIGHUP, signal.SIGTERM)
            chat = await open_demo_chat(stack, arguments.now)
        else:
            chat = await open_chat(stack, arguments.home, arguments.now)
        if not arguments.json and not arguments.now:
            stack.callback(asyncio.create_task(chat.speak_first(_say)).cancel)
        prompt = "> " if sys.stdin.isatty() and not arguments.json else ""
        if prompt:
            print(DEMO_WELCOME if arguments.demo else WELCOME, end=f"\n{prompt}", flush=True)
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
