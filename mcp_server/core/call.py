"""What a tool is given: the open transaction, the time, and who is asking."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass, replace
from datetime import datetime
from pathlib import Path
from typing import TYPE_CHECKING, Protocol, TypeVar
from zoneinfo import ZoneInfo

from mcp_server.core.callers import Caller
from mcp_server.core.clock import Moment
from mcp_server.core.replies import Reply, Step
from mcp_server.core.store import Database

if TYPE_CHECKING:
    from mcp_server.core.feature import Catalogue

T = TypeVar("T")


@dataclass(frozen=True)
class Call:
    db: Database
    moment: Moment
    zone: ZoneInfo
    caller: Caller
    catalogue: "Catalogue"
    step: Step
    """The call being made, so that a question or a proposal can make it again."""
    approved: str | None = None
    """The digest of the terms that a person has just said yes to. Only the approval gate sets it."""

    @property
    def instant(self) -> float:
        return self.moment.instant

    @property
    def now(self) -> datetime:
        return self.local(self.instant)

    def local(self, instant: float) -> datetime:
        return datetime.fromtimestamp(instant, self.zone)

    def run(self, step: Step) -> Reply:
        """Make another call inside this transaction, with the same caller's rights."""
        tool = self.catalogue.tool(step.tool)
        if tool.gathers:
            raise TypeError(f"{step.tool} awaits, so it cannot run inside a transaction")
        reply: Reply = tool.function(replace(self, step=step), **tool.admit(self.caller, step.arguments))
        return reply

    def emit(self, event: object) -> list[str]:
        """Tell the features above, inside this transaction. Returns what they want said about it."""
        handlers = (feature.handlers.get(type(event)) for feature in self.catalogue.features)
        return [remark for handler in handlers if handler and (remark := handler(self, event))]


Commit = Callable[[Call], Reply]
"""The second half of a tool that gathers. It must recheck whatever the first half read."""


class Transact(Protocol):
    def __call__(self, work: Callable[[Call], T], /) -> Awaitable[T]: ...


@dataclass(frozen=True)
class Errand:
    """What slow work is given in place of a transaction: a tool that gathers, or a background job."""

    caller: Caller
    transact: Transact
    models: Path
