"""A cache of an in-process client's reads. One turn asks for the situation six times, and it changes once at most."""

from collections.abc import Awaitable, Callable, Hashable

from mcp_server.core.household import Household
from mcp_server.core.results import Result

FRESH_SECONDS = 0.1
"""By the household's clock. What falls due is written down by the scheduler, so only countdowns can be this stale."""


class GlanceCache:
    """`clear` must be called after each write to the household."""

    def __init__(self, household: Household) -> None:
        self._household = household
        self._kept: dict[Hashable, tuple[float, Result]] = {}

    def clear(self) -> None:
        self._kept = {}  # a new one, so that a glance that began before the write is not kept either

    async def get(self, key: Hashable, glance: Callable[[], Awaitable[Result]]) -> Result:
        kept, now = self._kept, self._household.clock.read().instant
        # While the disk is in trouble, changes are held in memory and nobody is told.
        if key in kept and 0 <= now - kept[key][0] < FRESH_SECONDS and not self._household.storage_trouble:
            return kept[key][1]
        result = await glance()
        if result.status == "ok":
            kept[key] = now, result
        return result
