"""Twenty MCP clients at full speed against the real daemon, while someone talks to it through a virtual sound card.

python -m tests.soak.crowd [SECONDS]
"""

import asyncio
import itertools
import os
import subprocess
import sys
import tempfile
import threading
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from statistics import median

import httpx2
import numpy as np
from mcp import Client
from mcp.client.streamable_http import streamable_http_client

from tests.kit.daemon import daemon
from tests.kit.household import OWNER, Home
from tests.kit.soundcard import soundcard, utterance
from tests.soak.aged import as_the_tests_do
from voice.sound import HEARING_RATE, silence, write_wav

CLIENTS, MOST_TIMES = 20, 1.5
COMMANDS = ("what time is it?", "what's the date?")
BETWEEN_TURNS_SECONDS = 4


def calls(number):
    thing = f"thing {'abcdefghijklmnopqrstuvwxyz'[number]}"
    yield "add_to_list", {"items": [thing]}
    yield "get_list", {}
    yield "get_calendar", {"when": "this week"}
    yield "change_list", {"action": "remove", "items": [thing]}
    yield "find_recipes", {"suggest": True}
    yield "get_pantry", {}
    yield "get_briefing", {}


async def at_full_speed(address, token, number, done, outcomes):
    """Each sends its next call as soon as it has the last one's answer."""
    async with (
        httpx2.AsyncClient(headers={"Authorization": f"Bearer {token}"}, timeout=60, trust_env=False) as http,
        Client(streamable_http_client(address, http_client=http), validate_tool_results=False) as client,
    ):
        for tool, arguments in itertools.cycle(calls(number)):
            if done.is_set():
                return
            try:
                reply = (await client.call_tool(tool, arguments)).structured_content
                outcome = "answered" if reply["status"] == "ok" else f"{tool}: {reply['speech']}"
            except Exception as error:
                outcome = f"{tool}: {error!r}"
            outcomes["rate-limited" if "Too many" in outcome else outcome] += 1


async def crowd(address, tokens, done):
    outcomes = Counter()
    await asyncio.gather(*(at_full_speed(address, token, at, done, outcomes) for at, token in enumerate(tokens)))
    return outcomes


def spoken_turn(card, wav):
    """Seconds from the end of the recording, which is the end of the speech, to the first sound of the answer."""
    command = ["timeout", "60", "parec", "--device=speaker.monitor", "--format=float32le", "--latency-msec=20"]
    with (
        subprocess.Popen(command, env=os.environ | card.env, stdout=subprocess.PIPE) as recorder,
        ThreadPoolExecutor(1) as pool,
    ):
        ended = pool.submit(lambda: (card.play(wav), time.monotonic())[1])
        first = last = None
        while sound := recorder.stdout.read(4096):
            now = time.monotonic()
            if ended.done() and np.abs(np.frombuffer(sound, "<f4")).max() >= 0.01:  # the chime was earlier
                first, last = first or now, now
            elif last and now - last > BETWEEN_TURNS_SECONDS:
                break
        recorder.terminate()
    assert first, "Trivet did not answer."
    return first - ended.result()


def main(folder, seconds=60):
    wavs = [folder / f"{at}.wav" for at in range(len(COMMANDS))]
    for wav, text in zip(wavs, COMMANDS, strict=True):
        write_wav(wav, np.concatenate([silence(HEARING_RATE // 2), utterance(f"Hey Jarvis, {text}")]), HEARING_RATE)
    with Home(folder / "home", time.strftime("%Y-%m-%dT%H:%M")) as home:
        made = [home.call("create_token", OWNER, name=f"client {at}", role="assistant") for at in range(CLIENTS)]
    with soundcard() as card, daemon(folder / "home", env=card.env) as trivet, ThreadPoolExecutor(1) as pool:
        while not trivet.process.stdout.readline().startswith(b"Say"):
            assert trivet.process.poll() is None
        turns, done = (spoken_turn(card, wav) for wav in itertools.cycle(wavs)), threading.Event()
        alone = [*itertools.islice(turns, 5)][2:]  # the first of each loads what it needs
        clients = pool.submit(asyncio.run, crowd(trivet.mcp, [each.data["token"] for each in made], done))
        until, crowded = time.monotonic() + seconds, []
        try:
            time.sleep(BETWEEN_TURNS_SECONDS)
            while time.monotonic() < until:
                crowded.append(next(turns))
        finally:
            done.set()
        outcomes = clients.result()
        alone += itertools.islice(turns, 3)
        complaints = [line for line in trivet.log.splitlines() if line.startswith("ERROR")]
    print(f"{CLIENTS} clients for {seconds} s: {dict(outcomes)}; errors in the daemon's log: {complaints or 'none'}")
    for name, each in (("alone", alone), ("in the crowd", crowded)):
        print(f"A spoken turn {name}: median {median(each):.2f} s, longest {max(each):.2f} s, of {len(each)}")
    print(f"Times slower: {median(crowded) / median(alone):.2f}")
    errors = outcomes.keys() - {"answered", "rate-limited"}
    return bool(errors or complaints) or median(crowded) > MOST_TIMES * median(alone)


if __name__ == "__main__":
    as_the_tests_do()
    with tempfile.TemporaryDirectory() as name:
        sys.exit(main(Path(name), *map(int, sys.argv[1:])))
