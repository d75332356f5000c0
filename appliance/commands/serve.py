"""`trivet serve`."""

import asyncio
import re
import signal
import sys
from argparse import Namespace
from contextlib import AsyncExitStack

from appliance import network
from appliance.conversation import Understanding
from appliance.demo import leave_tidily_on, open_demo
from appliance.home import hold, kitchen_assistant, receiving
from appliance.kitchen import Kitchen
from appliance.link import Link
from appliance.screen.site import showing
from appliance.sound import voice_config
from appliance.speaker import Polly
from appliance.terminal import may_read, typed_lines
from mcp_server.core.callers import COMMAND_LINE, KITCHEN
from mcp_server.core.scheduler import Scheduler
from mcp_server.features.system.access import LAN, LAN_NAMES
from mcp_server.server import TrivetServer
from voice import Voice


async def run(arguments: Namespace) -> None:
    stop = asyncio.Event()
    for number in (signal.SIGINT, signal.SIGTERM):
        asyncio.get_running_loop().add_signal_handler(number, stop.set)
    async with AsyncExitStack() as stack:
        if arguments.demo:
            leave_tidily_on(signal.SIGHUP)
            arguments.home, household = await open_demo(stack)
        else:
            household = await hold(stack, arguments.home)
        lan, further = await household.transact(lambda call: (LAN.get(call.db), LAN_NAMES.get(call.db)))
        hosts = network.host_names(lan=lan, further=further)
        screen_socket = stack.enter_context(network.listen(arguments.port, "--port", lan=lan))
        mcp_socket = stack.enter_context(network.listen(arguments.mcp_port, "--mcp-port", lan=lan))
        addresses = [f"http://127.0.0.1:{each.getsockname()[1]}" for each in (screen_socket, mcp_socket)]

        server = TrivetServer(household)
        link = await stack.enter_async_context(Link.in_process(server, KITCHEN))
        async with Link.in_process(server, COMMAND_LINE) as owner:  # some of the voice's settings are the owner's alone
            config = voice_config(await owner.settings(), devices=True)
        voice = None if arguments.no_audio else await stack.enter_async_context(Voice(config))
        assistant = await kitchen_assistant(stack, household, server)
        kitchen = Kitchen(link, Understanding(household.catalogue), voice, assistant, Polly(household.transact))
        kitchen.board.update(wake_word=_as_said(config.wake_word))
        await stack.enter_async_context(receiving(arguments.home, server, [mcp_socket], hosts))
        await stack.enter_async_context(showing(kitchen, screen_socket, hosts))
        print(f"Trivet is up. Screen: {addresses[0]}  MCP: {addresses[1]}/mcp", flush=True)
        if arguments.demo:
            print(f"This is a demo, deleted at exit. Other commands reach it with --home {arguments.home}", flush=True)

        async with asyncio.TaskGroup() as group:
            work = (kitchen.run(), Scheduler(household).run(kitchen.stir), _type_along(kitchen), _narrate(kitchen))
            tasks = [group.create_task(each) for each in work]
            await stop.wait()
            for task in tasks:
                task.cancel()


def _as_said(wake_word: str) -> str:
    """A model's name or path, as the words that wake it."""
    return re.sub(r"(_v[\d.]+)?(\.onnx)?$", "", wake_word.rpartition("/")[2]).replace("_", " ")


async def _type_along(kitchen: Kitchen) -> None:
    if may_read():
        async for line in typed_lines():
            turn = await kitchen.type(line)
            if turn.speech and not sys.stdout.isatty():
                print(turn.speech, flush=True)


async def _narrate(kitchen: Kitchen) -> None:
    """Say whether Trivet can hear. The conversation itself goes only to a terminal, never into a log."""
    microphone, exchange = None, ("", "")
    async for board in kitchen.board.versions():
        if board.ear != "starting" and board.microphone != microphone:
            microphone = board.microphone
            print(
                f'Say "{board.wake_word}".' if microphone else "No microphone: type here or on the screen.", flush=True
            )
        if (board.heard, board.said) != exchange and board.said and board.ear != "thinking" and sys.stdout.isatty():
            print(f"> {board.heard}\n{board.said}" if board.heard and microphone else board.said, flush=True)
        if board.ear != "thinking":  # a model's reply grows by the sentence
            exchange = (board.heard, board.said)
