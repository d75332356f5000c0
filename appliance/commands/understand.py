"""`trivet understand`."""

import json
from argparse import Namespace

from appliance.conversation.conversation import MOST_CHARACTERS
from appliance.conversation.guessing import read_alone
from appliance.conversation.understanding import Command, Understanding
from appliance.home import open_household
from appliance.terminal import typed_lines
from mcp_server.core.situation import situation


async def run(arguments: Namespace) -> None:
    async with open_household(arguments.home, arguments.now, scratch=True) as household:
        scene = (await household.transact(situation)).scene
    understanding = Understanding(household.catalogue)
    async for line in typed_lines():
        if len(line) > MOST_CHARACTERS:
            print(json.dumps(_described(None) | {"error": f"The most is {MOST_CHARACTERS:,} characters."}), flush=True)
            continue
        commands, guess = read_alone(understanding, line, scene)
        first, *rest = [_described(command) for command in commands] or [_described(None)]
        guessed = {"guessed": True, "asks_first": guess.asks_first} if guess else {}
        print(json.dumps(first | guessed | ({"then": rest} if rest else {})), flush=True)


def _described(command: Command | None) -> dict[str, object]:
    return {"intent": command.intent.name, "slots": command.slots} if command else {"intent": "none", "slots": {}}
