"""A prompt: a request that a person picks from their MCP client's menu, and its model then carries out."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from mcp_server.core.callers import HOUSEHOLD, Role
from mcp_server.core.replies import Refusal

LONGEST_VALUE = 500


@dataclass(frozen=True)
class Argument:
    description: str
    default: str | None = None
    """With none, the argument is required."""


@dataclass(frozen=True)
class Prompt:
    name: str
    title: str
    description: str
    text: str
    """What the person is taken to say, with `{name}` where each argument goes."""
    arguments: Mapping[str, Argument] = field(default_factory=dict)
    roles: frozenset[Role] = HOUSEHOLD

    def filled(self, given: Mapping[str, str]) -> str:
        if unknown := sorted(given.keys() - self.arguments.keys()):
            raise Refusal(f"There is no argument called {unknown[0][:80]}.", code="invalid")
        values = {name: given.get(name, "").strip() or each.default for name, each in self.arguments.items()}
        for name, value in values.items():
            if value is None:
                raise Refusal(f"I need a value for {name}.", code="invalid")
            if len(value) > LONGEST_VALUE:
                raise Refusal(f"That is too long for {name}: the most is {LONGEST_VALUE} characters.", code="invalid")
        return self.text.format_map(values)
