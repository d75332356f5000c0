"""Time, injected everywhere so that a test or `trivet chat --now` can move it."""

import secrets
import time
from dataclasses import dataclass
from pathlib import Path
from typing import Protocol

TIME_SYNC = Path("/run/systemd/timesync")
BATTERY_CLOCK = Path("/sys/class/rtc/rtc0")


@dataclass(frozen=True)
class Moment:
    """One reading of the clock, shared by everything in a transaction."""

    instant: float
    """Seconds since 1970 in UTC: the form in which every instant is stored."""
    monotonic: float
    """Seconds that no change of the wall clock can bend. Comparable only within one `boot`."""
    boot: str
    uptime_seconds: float
    """How long this process has been there to see things happen."""
    vouched: bool | None = True
    """Whether a time source has confirmed `instant` in this boot. None: the system has none that Trivet can ask."""
    sure: bool = True
    """Whether the household believes it, on that word or a person's: see `trust`."""


class Clock(Protocol):
    def read(self) -> Moment: ...


class SystemClock:
    def __init__(self) -> None:
        self._started = time.monotonic()
        self._has_battery = _battery_clock_agrees()
        try:
            self._boot = Path("/proc/sys/kernel/random/boot_id").read_text().strip()
        except OSError:
            self._boot = secrets.token_hex(8)

    def read(self) -> Moment:
        monotonic = time.monotonic()
        return Moment(time.time(), monotonic, self._boot, monotonic - self._started, self._vouched())

    def _vouched(self) -> bool | None:
        if self._has_battery or (TIME_SYNC / "synchronized").exists():
            return True
        return False if TIME_SYNC.is_dir() else None


def _battery_clock_agrees() -> bool:
    """One with no battery starts from 1970, and the system then moves on to the time at which it last stopped."""
    try:
        return abs(int((BATTERY_CLOCK / "since_epoch").read_text()) - time.time()) < 60
    except (OSError, ValueError):
        return False


class ManualClock:
    """A clock that stands still until it is moved. Each one is a boot of its own."""

    def __init__(self, instant: float) -> None:
        self._started = instant
        self._elapsed = 0.0
        self._boot = secrets.token_hex(8)

    def read(self) -> Moment:
        return Moment(self._started + self._elapsed, self._elapsed, self._boot, self._elapsed)

    def advance_to(self, instant: float) -> None:
        """Let time pass."""
        self._elapsed = max(self._elapsed, instant - self._started)

    def jump(self, seconds: float) -> None:
        """Correct the wall clock, as a time server would, with no time passing."""
        self._started += seconds
