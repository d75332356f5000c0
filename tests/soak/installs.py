"""Install Trivet as a user would, and have it do its main job far from the checkout.

Plain pip resolves the ranges in pyproject.toml, with no lock, into an empty environment: from a wheel and from a git
address, under each of Python 3.11 and 3.13 that is on PATH. Both sources hold the last commit, not the working tree.
It needs the package index and the model hub.
"""

import asyncio
import json
import os
import shutil
import subprocess
import sys
import tempfile
import time
import wave
from pathlib import Path
from unittest.mock import patch

import httpx2
from mcp import Client
from mcp.client.streamable_http import streamable_http_client

from mcp_server.catalogue import CATALOGUE
from mcp_server.skills import FOLDER as SKILLS
from tests.kit.calendars import event, ics
from tests.kit.daemon import daemon
from tests.kit.soundcard import speech
from voice.sound import HEARING_RATE

ROOT = Path(__file__).parents[2]
SERIES = ("3.11", "3.13")
TALK = {
    "set a pasta timer for nine minutes": "9 minutes",
    "/at 15:09": "pasta",
    "stop": "",
    "I'd like pears added to my list": "Added pears",
    "Mia is allergic to sesame": "sesame",
    "can Mia eat hummus": "has sesame",
    "what can I use instead of buttermilk": "lemon",
    "let's cook shakshuka": "Shakshuka",
    "stop cooking": "",
    "plan a weekend in Napa for two": "Napa",
    "/import family.ics": "1 event",
    "what's on the calendar tomorrow": "Judo",
}
"""Each line needs another part of the package: the corpus, the encoder, tables, the recipe book, a destination."""


def run(*command, lines=()):
    done = subprocess.run(command, input="\n".join(lines), capture_output=True, text=True, check=False)
    assert done.returncode == 0, f"{' '.join(map(str, command))}\n{done.stdout[-3000:]}\n{done.stderr[-3000:]}"
    return done.stdout


def chats(*trivet):
    """In the current folder."""
    Path("family.ics").write_bytes(ics(event("Judo", "20270310T1700")).encode())
    printed = run(*trivet, "chat", "--json", "--now", "2027-03-09T15:00", "--home", "chat", lines=TALK)
    for (line, expected), answer in zip(TALK.items(), map(json.loads, printed.splitlines()), strict=True):
        assert expected.lower() in answer["speech"].lower(), (line, answer["speech"])


def hears(trivet):
    with wave.open("order.wav", "wb") as recording:
        recording.setparams((1, 2, HEARING_RATE, 0, "NONE", ""))
        recording.writeframes((speech("Set a timer for twelve minutes.") * 32767).astype("<i2").tobytes())
    heard = json.loads(run(trivet, "hear", "--home", "hear", "--awake", "--out", "answers", "order.wav"))
    assert heard["tools"][0]["arguments"] == {"seconds": 720}, heard
    assert Path("answers/order.wav").stat().st_size > HEARING_RATE


def serves(trivet):
    with patch("tests.kit.daemon.TRIVET", trivet), daemon(Path("serve").absolute(), "--no-audio") as running:
        asyncio.run(_visit(running, running.command("token", "create", "laptop", "--role", "member")))
        assert "FAULT" not in running.command("doctor", "--only", "models", "--only", "disk")
        assert "Traceback" not in running.log, running.log


async def _visit(running, token):
    async with (
        httpx2.AsyncClient(headers={"Authorization": f"Bearer {token}"}, trust_env=False, timeout=60) as http,
        Client(streamable_http_client(running.mcp, http_client=http)) as client,
    ):
        for path in ("/", "/health", "/phone/", "/phone/sandbox/", "/tokens.css"):
            (await http.get(running.screen + path)).raise_for_status()
        assert "9 minutes" in (await client.call_tool("start_timer", {"seconds": 540})).structured_content["speech"]
        cards = [f"ui://trivet/{name}" for name in CATALOGUE.cards]
        skills = [f"skill://{path.relative_to(SKILLS)}" for path in SKILLS.rglob("*.md")]
        for address in (*cards, *skills):
            assert (await client.read_resource(address)).contents[0].text, address


def works(environment, title, started):
    trivet = environment / "bin/trivet"
    folder = tempfile.mkdtemp(dir=environment.parent)
    os.chdir(folder)
    Path("voice.py").write_text("raise SystemExit('A file in the current folder was taken for part of Trivet.')")
    run(trivet, "models")
    chats(trivet)
    hears(trivet)
    serves(trivet)
    print(f"{title}: models, chat, hear, serve and MCP work ({time.monotonic() - started:.0f} s)", flush=True)


def python_of(series):
    ask = "import sys; print('%d.%d' % sys.version_info[:2])"
    for python in filter(None, (sys.executable, shutil.which(f"python{series}"))):
        if subprocess.run([python, "-c", ask], capture_output=True, text=True, check=False).stdout.strip() == series:
            return python
    return None


def main(scratch):
    os.chdir(scratch)
    speech("Warm up.")  # from the usual models, before TRIVET_MODELS names an empty folder
    os.environ |= {"TRIVET_MODELS": str(scratch / "models"), "TZ": "America/New_York"}
    os.environ.pop("PYTHONPATH", None)
    run("git", "clone", "--quiet", ROOT, "clone")
    address = f"git+{(scratch / 'clone').as_uri()}"
    for series in SERIES:
        if not (python := python_of(series)):
            print(f"Python {series}: NOT TRIED, since python{series} is not on PATH.")
            continue
        started, environment = time.monotonic(), scratch / series
        run(python, "-m", "venv", environment)
        pip = environment / "bin/pip"
        run(pip, "wheel", "--no-deps", "--wheel-dir", scratch, scratch / "clone")
        (wheel,) = scratch.glob("trivet-*.whl")
        sources = {"a wheel": wheel, "a git address": address}
        # The second source finds the libraries in place, so each takes a turn at being first.
        for name in sorted(sources, reverse=series == SERIES[0]):
            run(pip, "install", "--no-compile", sources[name])
            run(pip, "check")
            works(environment, f"Python {series}, from {name}", started)
            run(pip, "uninstall", "--yes", "trivet")
            started = time.monotonic()


if __name__ == "__main__":
    with tempfile.TemporaryDirectory(prefix="trivet-installs-") as scratch:
        main(Path(scratch))
