"""Rate limits: a burst, and then a steady rate, for each of many keys."""

import math
from collections.abc import Hashable
from dataclasses import dataclass

from mcp_server.core.clock import Clock
from mcp_server.spoken.words import counted

MOST_KEYS = 4096


@dataclass(frozen=True)
class Allowance:
    burst: int
    per_minute: float


class Limit:
    def __init__(self, allowance: Allowance, clock: Clock) -> None:
        self._clock = clock
        self._interval = 60 / allowance.per_minute
        self._slack = (allowance.burst - 1) * self._interval
        self._paid_off_at: dict[Hashable, float] = {}
        """When each key will have its whole burst again. The one that was used longest ago comes first."""

    def spend(self, key: Hashable) -> int:
        """Count one use and return 0, or else return the seconds to wait. A refused use does not count."""
        now = self._clock.read().monotonic
        paid_off_at = max(self._paid_off_at.pop(key, now), now)
        wait = math.ceil(round(paid_off_at - now - self._slack, 6))
        self._paid_off_at[key] = paid_off_at if wait > 0 else paid_off_at + self._interval
        if len(self._paid_off_at) > MOST_KEYS:
            del self._paid_off_at[next(iter(self._paid_off_at))]
        return max(wait, 0)


def too_many(what: str, wait_seconds: int) -> str:
    return f"Too many {what}. Try again in {counted(wait_seconds, 'second')}."
