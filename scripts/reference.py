"""Print docs/reference.md, from the code."""

import argparse
import json
from collections.abc import Iterator

from appliance.cli import parser
from mcp_server.catalogue import CATALOGUE
from mcp_server.core import wire
from mcp_server.core.callers import Role
from mcp_server.core.tools import Tool


def reference() -> str:
    return "\n".join(["# Reference", "", "Written from the code by `make reference`.", *_sections()]) + "\n"


def _sections() -> Iterator[str]:
    yield from ("", "## Commands", "", "```")
    yield from _usages(parser())
    yield from ("```", "", "## Settings", "", "| Name | Default | Meaning |", "|---|---|---|")
    for setting in CATALOGUE.settings.values():
        default = json.dumps(wire.plain(setting.default))
        limit = " Secret." if setting.secret else " Owner only." if setting.owner_only else ""
        yield f"| `{setting.name}` | `{default}` | {setting.description}{limit} |"
    headings = ("Tools for people and cards", "Further tools for Trivet's own model", "Tools listed to every host")
    for reach, heading in reversed(list(enumerate(headings))):
        yield from ("", f"## {heading}", "", "| Tool | Arguments | For | Does |", "|---|---|---|---|")
        yield from (_row(tool) for tool in CATALOGUE.tools.values() if tool.for_model + tool.listed == reach)
    yield from ("", "## Resources", "")
    yield from (f"- `{uri}`: the result of `{step.tool}`, as JSON" for uri, step in CATALOGUE.resources.items())
    yield f"- `ui://trivet/NAME`: the cards {', '.join(f'`{name}`' for name in CATALOGUE.cards)}"
    yield from ("", "## Prompts", "")
    yield from (f"- `{prompt.name}`: {prompt.description}" for prompt in CATALOGUE.prompts.values())


def _usages(command: argparse.ArgumentParser) -> Iterator[str]:
    branches = [action for action in command._actions if isinstance(action, argparse._SubParsersAction)]
    if not branches:
        yield " ".join(command.format_usage().split()[1:]).replace(" [-h] [--home DIR]", "")
    for branch in branches:
        for each in branch.choices.values():
            yield from _usages(each)


def _row(tool: Tool) -> str:
    schema = tool.input_schema
    arguments = [f"`{name}`" if name in schema.get("required", ()) else f"[`{name}`]" for name in schema["properties"]]
    roles = ", ".join(role for role in Role if role in tool.roles)
    return f"| `{tool.name}` | {' '.join(arguments)} | {roles} | {tool.description} |"


if __name__ == "__main__":
    print(reference(), end="")
