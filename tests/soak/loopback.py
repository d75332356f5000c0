"""Trivet with the cable pulled out: in a network namespace that has only loopback, and under strace.

Written conversations, if TRIVET_TEST_CONVERSATIONS names a folder of them, must pass there. They, a chat, and a daemon
that is spoken to must ask the kernel for no address outside, and for no name.
"""

import os
import shutil
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import httpx2

from tests.kit.daemon import PATIENCE_SECONDS, TRIVET, daemon
from tests.kit.soundcard import soundcard, synthesise
from tests.soak.conversations import failures
from tests.soak.outward import ADDRESS, TEMPTING, reaches_out

FOLDER = "TRIVET_TEST_CONVERSATIONS"
APART = ("unshare", "--user", "--map-root-user", "--net")
TRACED = ("strace", "--follow-forks", "--seccomp-bpf", "-qq", "-s8", "--trace=connect,sendto,sendmsg,sendmmsg")


def outside():
    if missing := [tool for tool in ("unshare", "strace", "ip", "pulseaudio") if not shutil.which(tool)]:
        sys.exit(f"This needs {', '.join(missing)}.")
    unset = {name: value for name, value in os.environ.items() if not name.startswith(("TRIVET_", "AWS_"))}
    kept = {name: os.environ[name] for name in (FOLDER, "TRIVET_MODELS") if name in os.environ}
    with tempfile.NamedTemporaryFile("r") as trace:
        command = [*APART, *TRACED, "-o", trace.name, sys.executable, "-m", "tests.soak.loopback", "inside"]
        status = subprocess.run(command, env=unset | kept | {"AWS_EC2_METADATA_DISABLED": "true"}).returncode
        calls = trace.readlines()
    outward = [call for call in calls if reaches_out(call)]
    on_loopback = [call for call in calls if ADDRESS.search(call) and not reaches_out(call)]
    print(f"{len(calls)} calls traced: {len(on_loopback)} to loopback, {len(outward)} outward or for a name")
    print(*outward[:20], sep="", end="")
    sys.exit(status or bool(outward) or not on_loopback)  # a trace that missed our own calls proves nothing


def inside():
    subprocess.run(["ip", "link", "set", "lo", "up"], check=True)
    with tempfile.TemporaryDirectory() as scratch:
        _chat(Path(scratch, "chat"))
        print(f"A chat answered {len(TEMPTING)} lines.", flush=True)
        _speak_to_a_daemon(Path(scratch))
        print("A daemon answered by voice, with chat, import and token beside it.", flush=True)
    if FOLDER not in os.environ:
        print(f"Skipped the written conversations: {FOLDER} names no folder of them.")
        return
    held = failures(Path(os.environ[FOLDER]).resolve())
    failed = [f"{title}: {why}\n" for title, why in held.items() if why]
    print(*failed, f"{len(held) - len(failed)} of {len(held)} conversations passed.", sep="")
    sys.exit(bool(failed) or not held)


def _chat(home):
    command = [TRIVET, "chat", "--json", "--home", home]
    answers = subprocess.run(command, input="\n".join(TEMPTING), stdout=subprocess.PIPE, text=True, check=True).stdout
    assert len(answers.splitlines()) == len(TEMPTING)


def _speak_to_a_daemon(scratch):
    words = synthesise("Hey Jarvis, add coffee to the shopping list.", scratch / "words.wav")
    (scratch / "pantry.csv").write_text("item,quantity,unit\nrice,2,kg\n")
    with soundcard() as card, daemon(scratch / "daemon", env=card.env) as trivet:
        deadline = time.monotonic() + 3 * PATIENCE_SECONDS
        while "coffee" not in trivet.command("export").lower():
            assert time.monotonic() < deadline, "The daemon did not hear."
            card.play(words)  # again and again, since it may still be loading its models
        _chat(trivet.home)
        trivet.command("import", scratch / "pantry.csv")
        trivet.command("token", "create", "laptop", "--role", "member")
        httpx2.get(f"{trivet.screen}/health", trust_env=False).raise_for_status()


if __name__ == "__main__":
    inside() if sys.argv[1:] == ["inside"] else outside()
