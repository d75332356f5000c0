"""The types of a check: the installation that it is given, and the finding that it returns."""

from collections.abc import AsyncIterator, Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Literal

from appliance.doctor.daemon_report import DaemonReport
from mcp_server.core.household import Household


@dataclass(frozen=True)
class Finding:
    subject: str
    state: Literal["ok", "off", "FAULT"]
    """`off` is not in use, or cannot be told from here."""
    detail: str
    fix: str = ""

    def __str__(self) -> str:
        line = f"{self.state:<6}{self.subject}: {self.detail}"
        return f"{line}\n{'':<6}{'Fix: ' if self.state == 'FAULT' else ''}{self.fix}" if self.fix else line


@dataclass(frozen=True)
class Installation:
    home: Path
    household: Household
    """A copy in memory, so that nothing is changed and the daemon may run. An empty one, if the home is unreadable."""
    report: DaemonReport | None
    """The daemon's, if it is running."""

    async def settings(self, *names: str) -> dict[str, Any]:
        return await self.household.transact(lambda call: {name: call.setting(name) for name in names})


Check = Callable[[Installation], AsyncIterator[Finding]]
