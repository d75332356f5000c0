"""How long a turn takes when the model fails, at the default deadlines, with real boto3 against the loopback fake.

python -m tests.bench.model_deadline [RUNS]
"""

import logging
import os
import socket
import sys
import tempfile
import time
from pathlib import Path
from unittest.mock import patch

from appliance.assistant.narrator import BOTCHED
from mcp_server.llm import Config
from tests.kit.fake_model import FakeModel, fails, hangs, says, uses
from tests.kit.household import Home

WORDS = "the pancakes want something runny and golden"
OFFLINE = "Sorry, I didn't get that."
GRACE_SECONDS = 0.3
FIRST, TURN = Config.first_token_seconds, Config.turn_seconds
HALF = says("Syrup is made by")
SELF_APPROVAL = uses("draft_order", any_product=True) + uses("resolve_proposal", proposal_id="1", approve=True)

CASES = {
    "Refused connection": ([], FIRST, OFFLINE),
    "Hang": ([hangs()], FIRST, OFFLINE),
    "Stalled stream": ([HALF.then("stall")], TURN, OFFLINE),
    "Dripping stream": ([HALF.then("drip")], TURN, OFFLINE),
    "Cut stream": ([HALF.then("cut")], FIRST, OFFLINE),
    **{str(status): ([fails(status)], FIRST, OFFLINE) for status in (400, 403, 429, 500)},
    "Malformed tool input": ([uses("add_to_list", '{"items": ['), says("Added!")], FIRST, BOTCHED),
    "Approves its own order": ([SELF_APPROVAL], FIRST, "Shall I"),
}


def measure(script, expected):
    """The seconds that the turn took, and the next one."""
    with tempfile.TemporaryDirectory() as folder, FakeModel() as fake, socket.socket() as refusing:
        refusing.bind(("127.0.0.1", 0))
        variables = {name: value for name, value in fake.variables().items() if not name.endswith("_SECONDS")}
        if not script:
            variables["AWS_ENDPOINT_URL"] = f"http://127.0.0.1:{refusing.getsockname()[1]}"
        with patch.dict(os.environ, variables, clear=True), Home(Path(folder)) as home:
            home.say("add milk and eggs to the list")
            time.sleep(3)  # as in the daemon, boto3 has loaded before anyone speaks
            fake.will(*script)
            turn = timed(home, expected)
            return turn, timed(home, expected) if expected == OFFLINE else None


def timed(home, expected):
    began = time.monotonic()
    assert expected in (speech := home.say(WORDS)), speech
    return time.monotonic() - began


def main(runs):
    logging.disable(logging.WARNING)
    print("| Case | Deadline, ms | Slowest turn, ms | Slowest next turn, ms |\n|---|---|---|---|")
    late = False
    for name, (script, deadline, expected) in CASES.items():
        turns, nexts = zip(*(measure(script, expected) for _ in range(runs)), strict=True)
        following = f"{1000 * max(nexts):.0f}" if nexts[0] else "–"
        print(f"| {name} | {1000 * deadline:.0f} | {1000 * max(turns):.0f} | {following} |", flush=True)
        late |= max(turns) > deadline + GRACE_SECONDS
    return int(late)


if __name__ == "__main__":
    sys.exit(main(int(sys.argv[1]) if sys.argv[1:] else 3))
