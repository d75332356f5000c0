"""The `@tool` decorator. A tool is one typed function, whose signature and docstring are its schema."""

import inspect
import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Annotated, Any, Literal, get_type_hints

from pydantic import BaseModel, ConfigDict, Field, StringConstraints, ValidationError, create_model
from pydantic_core import ErrorDetails

from mcp_server.core.callers import HOUSEHOLD, Caller, Role
from mcp_server.core.replies import Refusal
from mcp_server.core.validation import reason_for

Name = Annotated[str, StringConstraints(strip_whitespace=True, max_length=80)]
Text = Annotated[str, StringConstraints(strip_whitespace=True, max_length=500)]
Secret = Annotated[str, StringConstraints(max_length=4000), Field(json_schema_extra={"writeOnly": True})]
"""An argument that the ledger never sees."""

LARGEST_NUMBER = 10**12
"""JSON sets no limit, but SQLite and arithmetic on floats do."""

Effect = Literal["reads", "changes", "housekeeping"]
"""`housekeeping` is a surface looking after the dialogue: it is no command, so the open question stays open."""


@dataclass(frozen=True)
class Tool:
    function: Callable[..., Any]
    """`(call: Call, ...) -> Reply`, or `async (errand: Errand, ...) -> Commit` if it must gather first."""
    title: str
    effect: Effect
    card: str | None
    roles: frozenset[Role]
    for_model: bool
    """A language model may be offered it. What only a card or a spoken dialogue needs is kept from models."""
    listed: bool
    """Other hosts' models are offered it too. They get every listed tool at once, so this is for everyday work."""
    only_adds: bool = False
    """It overwrites and removes nothing. Clients are told that any other change may be destructive."""
    idempotent: bool = False
    """The same call again changes nothing more."""
    open_world: bool = False
    """It sends something out of the house. Any tool that gathers is taken to reach outside too."""

    @property
    def name(self) -> str:
        return self.function.__name__

    @property
    def gathers(self) -> bool:
        return inspect.iscoroutinefunction(self.function)

    @property
    def description(self) -> str:
        return " ".join(self._docstring[0].split())

    @cached_property
    def input_schema(self) -> dict[str, Any]:
        """Flat, with no `$defs` and no `anyOf` for optional values: some models accept nothing else."""
        schema = self._arguments.model_json_schema()
        properties = {name: _flattened(field) for name, field in schema["properties"].items()}
        required = {"required": schema["required"]} if "required" in schema else {}
        return {"type": "object", "properties": properties, **required}

    def admit(self, caller: Caller, arguments: Mapping[str, Any]) -> dict[str, Any]:
        """Check the caller's right to this tool, then the arguments, and return them as the function takes them."""
        if caller.role not in self.roles:
            who = "a person in the household" if Role.MEMBER in self.roles else "the owner"
            raise Refusal(f"Only {who} can use {self.name}.", code="forbidden")
        try:
            given = {name: value for name, value in arguments.items() if value is not None}
            admitted = dict(self._arguments.model_validate(given))
        except ValidationError as error:
            firsts = {each["loc"][:1]: each for each in reversed(error.errors())}
            complaints = [self._complaint(each) for each in reversed(firsts.values())]
            raise Refusal(" ".join(complaints[:3]), code="invalid") from None
        for name, value in admitted.items():
            if any(map(_is_too_large, value if isinstance(value, list) else [value])):
                raise Refusal(f"That number is too large for the {name.replace('_', ' ')}.", code="invalid")
        return admitted

    def without_secrets(self, arguments: Mapping[str, Any]) -> dict[str, Any]:
        fields = self.input_schema["properties"]
        return {name: value for name, value in arguments.items() if not fields.get(name, {}).get("writeOnly")}

    def _complaint(self, error: ErrorDetails) -> str:
        argument = str(error["loc"][0]) if error["loc"] else "arguments"
        name = argument.replace("_", " ")
        match error["type"]:
            case "missing":
                return f"I need a value for {name}."
            case "extra_forbidden":
                return f"There is no argument called {argument[:80]}."
            case "string_too_long":
                return f"That is too long for the {name}: the most is {error['ctx']['max_length']} characters."
        return f"I can't use that value for {name}: {reason_for(error, self._docstring[1].get(argument, ''))}"

    @cached_property
    def _docstring(self) -> tuple[str, dict[str, str]]:
        summary, _, section = (inspect.getdoc(self.function) or "").partition("\nArgs:\n")
        entries = re.findall(r"^ {4}(\w+): (.*(?:\n {5,}.*)*)", section, re.MULTILINE)
        return summary, {name: " ".join(text.split()) for name, text in entries}

    @cached_property
    def _arguments(self) -> type[BaseModel]:
        hints = get_type_hints(self.function, include_extras=True)
        fields: dict[str, Any] = {}
        for name, parameter in list(inspect.signature(self.function).parameters.items())[1:]:
            default: Any = ... if parameter.default is parameter.empty else parameter.default
            public = name.removesuffix("_")  # `from_`, since Python keeps `from` for itself
            fields[name] = (hints[name], Field(default, alias=public, description=self._docstring[1].get(name)))
        return create_model(self.name, __config__=ConfigDict(extra="forbid", allow_inf_nan=False), **fields)


def tool(
    title: str,
    effect: Effect,
    *,
    card: str | None = None,
    roles: frozenset[Role] = HOUSEHOLD,
    for_model: bool = True,
    listed: bool = True,
    only_adds: bool = False,
    idempotent: bool = False,
    open_world: bool = False,
) -> Callable[[Callable[..., Any]], Tool]:
    """Declare a tool. `card` names a file in some feature's `cards` folder."""
    for_model = for_model and Role.ASSISTANT in roles
    marks = (for_model, for_model and listed, only_adds, idempotent, open_world)
    return lambda function: Tool(function, title, effect, card, roles, *marks)


def _flattened(field: dict[str, Any]) -> dict[str, Any]:
    kinds = [kind for kind in field.get("anyOf", ()) if kind != {"type": "null"}]
    flat = {**field, **kinds[0], "anyOf": None} if len(kinds) == 1 else field
    return {key: value for key, value in flat.items() if key != "title" and value not in (None, "", [])}


def _is_too_large(value: object) -> bool:
    return isinstance(value, int | float) and abs(value) > LARGEST_NUMBER
