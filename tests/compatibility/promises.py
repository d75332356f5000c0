"""All that docs/running/compatibility.md promises, read from the code as it is now."""

import argparse
import dataclasses
import hashlib
import inspect
import json
import re
import socket
from importlib import import_module
from pathlib import Path
from unittest.mock import patch

from appliance.audio.speaker import Polly
from appliance.cli import parser
from appliance.conversation import Turn
from appliance.home.lifecycle import LOOPBACK_NAMES
from appliance.kitchen import Kitchen
from appliance.screen import site
from mcp_server import skills
from mcp_server.catalogue import CATALOGUE
from mcp_server.core.importers import Importer
from mcp_server.features import recipes
from mcp_server.outputs import output_schema
from tests.kit.household import understanding

PAGE = Path(__file__).parents[2] / "docs/running/compatibility.md"
GIVEN_TO_FEATURES = ("Call", "Errand", "Scene")


def promises(home):
    migrations = {
        f"{owner}/{path.name}": {"is": hashlib.sha256(path.read_bytes()).hexdigest()}
        for owner, folder in CATALOGUE.migrations.items()
        for path in folder.glob("*.sql")
    }
    found = having(
        tools=having(**{tool.name: _tool(each, tool) for each in CATALOGUE.features for tool in each.tools}),
        resources=one_of(CATALOGUE.resources),
        cards=one_of(CATALOGUE.cards),
        prompts=one_of(CATALOGUE.prompts),
        skills=one_of(path.parent.name for path in skills.FOLDER.glob("*/SKILL.md")),
        commands=_command(parser()),
        chat_fields=one_of(Turn().as_json()),
        intents=one_of(intent.name for intent in understanding().intents),
        import_kinds=one_of(each.kind for each in CATALOGUE.all(Importer)),
        settings=having(**{name: _bare(setting.schema) for name, setting in CATALOGUE.settings.items()}),
        mcp_port=one_of(f"{method} {each.path}" for each in CATALOGUE.routes.values() for method in each.methods),
        screen_port=one_of(home.portal.call(_screen_routes, home)),
        python=having(**dict(_python())),
        migrations=having(**migrations),
        # Meal plans point at these by name.
        recipes=one_of(path.stem for path in Path(recipes.__file__).parent.glob("data/book/*")),
    )
    return json.loads(json.dumps(found))


def having(**parts):
    return {"properties": parts}


def one_of(names):
    return {"enum": sorted(set(names))}


def _bare(schema):
    """Without its prose, which is free to change."""
    bare = {key: value for key, value in schema.items() if key not in ("description", "title", "examples")}
    if "properties" in bare:
        bare["properties"] = {name: _bare(each) for name, each in bare["properties"].items()}
    return bare


def _tool(feature, tool):
    fields = output_schema(feature.folder, tool.name)["properties"]
    results = {name: {"is": field.get("anyOf", [field])[0].get("type")} for name, field in fields.items()}
    return having(arguments=_bare(tool.input_schema), roles=one_of(tool.roles), result=having(**results))


def _command(command):
    parts, required, position = {}, [], 0
    for action in command._actions:
        if isinstance(action, argparse._SubParsersAction):
            parts |= {name: _command(each) for name, each in action.choices.items()}
            continue
        promise = {"takes": "nothing" if action.nargs == 0 else "values"} | (
            one_of(action.choices) if action.choices else {}
        )
        if action.default not in (None, argparse.SUPPRESS):
            promise["default"] = action.default
        if action.nargs not in ("+", "*"):
            promise["maxItems"] = 1
        position += not action.option_strings
        names = action.option_strings or [f"argument {position}"]
        parts |= dict.fromkeys(names, promise)
        required += names if action.required else []
    return having(**parts) | {"required": required}


async def _screen_routes(home):
    kitchen = Kitchen(home.chat.link, understanding(), None, home.assistant, Polly(home.household.transact))
    with socket.create_server(("127.0.0.1", 0)) as listener, patch.object(site, "running", wraps=site.running) as spy:
        async with site.showing(home.household, kitchen, understanding(), listener, LOOPBACK_NAMES):
            routes = [(route.method, route.resource.canonical) for route in spy.call_args.args[0].router.routes()]
    return [f"{method} {path}" for method, path in routes if method != "HEAD" and not Path(path).suffix]


def _python():
    for module, names in re.findall(r"^\| `(mcp_server[\w.]+)` \| (.+)", PAGE.read_text(), re.MULTILINE):
        for name in re.findall(r"`(\w+)`", names):
            thing = getattr(import_module(module), name)
            if inspect.isclass(thing):
                yield f"{module}.{name}", _class(thing)
            else:
                yield f"{module}.{name}", _signature(thing) if inspect.isfunction(thing) else {}


def _class(kind):
    fields = dataclasses.fields(kind) if dataclasses.is_dataclass(kind) else ()
    own = {name: member for name, member in vars(kind).items() if name not in {field.name for field in fields}}
    members = {field.name: {} for field in fields} | {
        name: _signature(member) if inspect.isfunction(member) else {}
        for name, member in own.items()
        if not name.startswith("_") or (name == "__init__" and kind.__name__ not in GIVEN_TO_FEATURES)
    }
    return having(**members)


def _signature(function):
    parameters = inspect.signature(function).parameters.values()
    places = {
        each.name: {} if each.kind == each.KEYWORD_ONLY else {"position": at} for at, each in enumerate(parameters)
    }
    named = (each for each in parameters if each.kind not in (each.VAR_POSITIONAL, each.VAR_KEYWORD))
    return having(**places) | {"required": [each.name for each in named if each.default is each.empty]}
