"""The catalogue as a tool sees it: tools and settings by name, and any other contribution by its type."""

from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import Any, TypeVar

from mcp_server.core.replies import Refusal
from mcp_server.core.settings import Setting
from mcp_server.core.table_policy import Keeping
from mcp_server.core.tools import Tool
from mcp_server.language import Understander

T = TypeVar("T")


class Registry:
    """It names no type that takes a `Call`, so that a `Call` can hold it. `Catalogue` fills it."""

    tools: Mapping[str, Tool]
    settings: Mapping[str, Setting[Any]]
    migrations: Mapping[str, Path]
    keeping: Keeping
    understander: Understander
    handlers: Sequence[tuple[type, Callable[..., str | None]]]
    guards: Mapping[str, Callable[..., Any]]
    features: Sequence[Any]
    """Lowest first. `all(Feature)` gives the same, typed."""
    _by_type: Sequence[object]

    def tool(self, name: str) -> Tool:
        if name not in self.tools:
            raise Refusal(f"There is no tool called {name[:80]}.", code="not_found")
        return self.tools[name]

    def all(self, kind: type[T]) -> list[T]:
        """The features, their importers and whatever they provide, if it is of this type."""
        return [each for each in self._by_type if isinstance(each, kind)]

    def one(self, kind: type[T]) -> T:
        """For what a built-in feature provides."""
        return self.all(kind)[0]
