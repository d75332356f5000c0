"""`trivet understand`."""

import json
from argparse import Namespace

from appliance.conversation.guessing import guess
from appliance.conversation.understanding import Command, Understanding
from appliance.home import open_household
from appliance.terminal import typed_lines
from mcp_server.core.situation import situation


async def run(arguments: Namespace) -> None:
    async with open_household(arguments.home, arguments.now, scratch=True) as household:
        scene = (await household.transact(situation)).scene
    understanding = Understanding(household.catalogue)
    async for line in typed_lines():
        commands = understanding.commands(line, scene)
        found = guess(understanding, line, scene) if all(each.is_a_shrug for each in commands) else None
        if found and (found.command.step or not commands):
            print(
                json.dumps(_described(found.command) | {"guessed": True, "asks_first": bool(found.to_ask)}), flush=True
            )
            continue
        first, *rest = [_described(command) for command in commands] or [_described(None)]
        print(json.dumps(first | ({"then": rest} if rest else {})), flush=True)


def _described(command: Command | None) -> dict[str, object]:
    return {"intent": command.intent.name, "slots": command.slots} if command else {"intent": "none", "slots": {}}
