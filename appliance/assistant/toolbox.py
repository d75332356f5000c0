"""The tools that bear on some words, and the means by which a model asks for more: other tools, and skills."""

import math
import re
from collections import Counter
from collections.abc import Mapping, Sequence
from typing import Any

from mcp import types

from appliance.link import Link
from mcp_server.llm import ToolSpec
from mcp_server.spoken.words import fold, singular

MOST_AT_FIRST = 8
WITHHELD = frozenset({"undo_change"})
"""The loop acts under the speaker's name, so this would reach what the person did. "Undo that" needs no model."""
LOAD_TOOLS, READ_SKILL = "load_tools", "read_skill"
SKILL_FILE = "SKILL.md"

_COMMON = frozenset(
    "a about an and are as at be but by can could did do doe for from had has have how i if in is it me my no not of "  # noqa: SIM905
    "on or our please so some that the them there this to up was we what when which who why will with would "
    "you".split()
)


class Toolbox:
    def __init__(self, link: Link, tools: Sequence[types.Tool], resources: Sequence[types.Resource]) -> None:
        self._link = link
        self.tools = {tool.name: tool for tool in tools if tool.name not in WITHHELD}
        self._files = {str(each.uri): each for each in resources if str(each.uri).startswith("skill://")}
        self._offered: list[str] = []

    @property
    def skills(self) -> dict[str, str]:
        """What each is for, by name."""
        return {each.name: each.description or "" for uri, each in self._files.items() if uri.endswith(SKILL_FILE)}

    def offer(self, *names: str) -> None:
        self._offered += [name for name in dict.fromkeys(names) if name in self.tools and name not in self._offered]

    def offer_for(self, words: str, examples: Mapping[str, Sequence[str]]) -> None:
        """Offer the tools whose descriptions and example sentences share the rarest words with these."""
        known = {
            name: _stems(" ".join([name.replace("_", " "), tool.description or "", *examples.get(name, ())]))
            for name, tool in self.tools.items()
        }
        spread, said = Counter(stem for stems in known.values() for stem in stems), _stems(words)
        scores = {name: sum(math.log(len(known) / spread[s]) for s in said & stems) for name, stems in known.items()}
        self.offer(*sorted(filter(scores.__getitem__, scores), key=scores.__getitem__, reverse=True)[:MOST_AT_FIRST])

    def changes(self, name: str) -> bool:
        hints = self.tools[name].annotations
        return not (hints and hints.read_only_hint)

    def specs(self) -> list[ToolSpec]:
        offered = [self.tools[name] for name in self._offered]
        others = ", ".join(name for name in self.tools if name not in self._offered) or "none"
        names = {"names": {"type": "array", "items": {"type": "string"}}}
        skill = {"skill": {"type": "string"}, "file": {"type": "string", "description": "A reference that it names."}}
        return [
            *(ToolSpec(tool.name, tool.description or tool.name, tool.input_schema) for tool in offered),
            ToolSpec(LOAD_TOOLS, f"Get further tools by name. There are: {others}.", _object(names, "names")),
            ToolSpec(READ_SKILL, "Read a skill's instructions, before doing what it covers.", _object(skill, "skill")),
        ]

    def load_tools(self, arguments: Mapping[str, Any]) -> str:
        self.offer(*re.findall(r"\w+", str(arguments.get("names"))))
        return f"You now have: {', '.join(self._offered) or 'no further tools'}."

    async def read_skill(self, arguments: Mapping[str, Any]) -> str:
        """Only a file that the server lists is asked for, so no path leads anywhere else."""
        uri = f"skill://{arguments.get('skill')}/{arguments.get('file') or SKILL_FILE}"
        if uri not in self._files:
            return (
                f"There is no such file. There are: {', '.join(uri.removeprefix('skill://') for uri in self._files)}."
            )
        contents = (await self._link.read_resource(uri)).contents
        text = "".join(each.text for each in contents if isinstance(each, types.TextResourceContents))
        self.offer(*re.findall(r"`(\w+)`", text))
        return text


def _object(properties: dict[str, Any], required: str) -> dict[str, Any]:
    return {"type": "object", "properties": properties, "required": [required]}


def _stems(text: str) -> set[str]:
    return {singular(word)[:6] for word in fold(text).split() if word not in _COMMON} - _COMMON
