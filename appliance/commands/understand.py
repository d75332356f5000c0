"""`trivet understand`."""

import json
from argparse import Namespace

from appliance.console.terminal import typed_lines
from appliance.conversation.command import Command
from appliance.conversation.conversation import MOST_CHARACTERS
from appliance.conversation.discourse import Discourse
from appliance.conversation.understanding import Understanding
from appliance.home.lifecycle import open_household
from mcp_server.core.situation import situation

NOTHING: dict[str, object] = {"intent": "none", "slots": {}}


async def run(arguments: Namespace) -> None:
    async with open_household(arguments.home, arguments.now, scratch=True) as household:
        state = await household.transact(situation)
    discourse = Discourse(state.scene, phrases=state.phrases)
    understanding = Understanding(household.catalogue)
    async for line in typed_lines():
        if len(line) > MOST_CHARACTERS:
            print(json.dumps(NOTHING | {"error": f"The most is {MOST_CHARACTERS:,} characters."}), flush=True)
            continue
        commands = understanding.commands(line, discourse)
        first, *rest = [_described(each) for each in commands if each.is_understood] or [NOTHING]
        print(json.dumps(first | ({"then": rest} if rest else {})), flush=True)


def _described(command: Command) -> dict[str, object]:
    asks = command.intent.changes and (command.is_in_doubt or command.intent.asks_first)
    guessed = {"guessed": True, "asks_first": asks} if asks or command.is_in_doubt else {}
    return {"intent": command.intent.name, "slots": command.slots, "confidence": round(command.confidence, 2)} | guessed
