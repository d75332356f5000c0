"""The one way in which anything is added to Trivet."""

from collections.abc import Awaitable, Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from enum import IntEnum
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeVar

from mcp_server.core.alerts import Alert
from mcp_server.core.call import Call, Errand
from mcp_server.core.documents import Importer, Rows
from mcp_server.core.keeping import Keeping, together
from mcp_server.core.network.routes import Route
from mcp_server.core.prompts import Prompt
from mcp_server.core.quiet import QUIET_FROM, QUIET_UNTIL
from mcp_server.core.readers import READERS, Reader
from mcp_server.core.replies import Refusal, Step
from mcp_server.core.settings import TIME_ZONE, Setting
from mcp_server.core.store import Database
from mcp_server.core.tools import Tool
from mcp_server.core.ui.sections import Section
from mcp_server.core.undo import Guard
from mcp_server.language import Understander

if TYPE_CHECKING:
    from mcp_server.core.ui.tiles import MenuEntry, Tile

T = TypeVar("T")


@dataclass(frozen=True)
class Job:
    """Background work that leaves the store's thread, such as sending. One run at a time."""

    due: Callable[[Call], bool]
    """Must turn false once `run` has tried, whether or not it succeeded."""
    run: Callable[[Errand], Awaitable[None]]


class Rank(IntEnum):
    HEALTH = 0
    DUE = 1
    OTHER = 2


@dataclass(frozen=True)
class BriefingLine:
    rank: Rank
    speech: str


def _nothing(call: Call) -> tuple[()]:
    return ()


@dataclass(frozen=True)
class Feature:
    """A folder, and what it adds. Its `migrations`, `language`, `sentences.yaml` and `cards` are found by name."""

    folder: Path
    tools: Sequence[Tool] = ()
    settings: Sequence[Setting[Any]] = ()
    sections: Sequence[Section] = ()
    help: str = ""
    """Follows "I can": "set timers"."""
    readers: Mapping[str, Reader] = field(default_factory=dict)
    """Kinds of slot for its sentences, beyond the common ones."""
    vocabulary: Callable[[Call], Iterable[tuple[str, str] | tuple[str, str, str]]] = _nothing
    """The household's own names, each with its kind: `("timer", "pasta")`. A third word is a mishearing of it."""
    alerts: Callable[[Call], Iterable[Alert]] = _nothing
    briefing: Callable[[Call], Iterable[BriefingLine]] = _nothing
    pinned: Callable[[Call], Iterable[Step]] = _nothing
    """Reading calls whose cards stay on the screen for now."""
    takeover: Callable[[Call], Step | None] = lambda call: None
    """A reading call whose card has the whole screen, and cannot be put away, for as long as it is named."""
    tiles: Callable[[Call], Iterable["Tile"]] = _nothing
    """Its part of the day at a glance."""
    menu: Sequence["MenuEntry"] = ()
    tick: Callable[[Call], Iterable[float]] = _nothing
    """Makes the writes that the passing of time calls for, and returns instants at which to look again."""
    jobs: Sequence[Job] = ()
    handlers: Mapping[type, Callable[[Call, Any], str | None]] = field(default_factory=dict)
    """By type of event."""
    importers: Sequence[Importer] = ()
    resources: Mapping[str, Step] = field(default_factory=dict)
    """By address, such as `trivet://pantry`: the reading call whose result it is."""
    prompts: Sequence[Prompt] = ()
    routes: Sequence[Route] = ()
    """Plain HTTP, on the MCP port."""
    demo: Callable[[Call], object] = _nothing
    """Seeds its part of the demonstration household. The features below it have seeded theirs."""
    guards: Mapping[str, Guard] = field(default_factory=dict)
    """By table: which rows an undo may take away only with approval."""
    keeping: Keeping = field(default_factory=Keeping)
    more_columns: Mapping[str, Callable[[Database, Rows], Rows]] = field(default_factory=dict)
    """By kind of table that a feature below exports: the same table, with what this one knows of each row."""

    @property
    def name(self) -> str:
        return self.folder.name


class Catalogue:
    """The features of one Trivet, lowest first, and everything that they add, by name."""

    def __init__(self, *features: Feature) -> None:
        self.features = features
        self.tools = _by_name((tool.name, tool) for feature in features for tool in feature.tools)
        settings: list[Setting[Any]] = [
            TIME_ZONE,
            QUIET_FROM,
            QUIET_UNTIL,
            *(setting for feature in features for setting in feature.settings),
        ]
        self.settings = _by_name((setting.name, setting) for setting in settings)
        self.readers = _by_name([*READERS.items(), *(item for feature in features for item in feature.readers.items())])
        self.importers = _by_name((each.kind, each) for feature in features for each in feature.importers)
        self.resources = _by_name(item for feature in features for item in feature.resources.items())
        self.prompts = _by_name((prompt.name, prompt) for feature in features for prompt in feature.prompts)
        self.routes = _by_name((route.path, route) for feature in features for route in feature.routes)
        self.keeping = together(feature.keeping for feature in features)
        self.guards = _by_name(item for feature in features for item in feature.guards.items())
        self.cards = _by_name((path.stem, path) for f in features for path in sorted(f.folder.glob("cards/*.html")))
        self.understander = Understander([feature.folder for feature in features])
        self.migrations = {"core": Path(__file__).with_name("migrations")} | {
            feature.name: feature.folder / "migrations" for feature in features
        }

    def tool(self, name: str) -> Tool:
        if name not in self.tools:
            raise Refusal(f"There is no tool called {name[:80]}.", code="not_found")
        return self.tools[name]


def _by_name(entries: Iterable[tuple[str, T]]) -> dict[str, T]:
    found: dict[str, T] = {}
    for name, entry in entries:
        if found.setdefault(name, entry) is not entry:
            raise ValueError(f"Two features define {name!r}")
    return found
