"""A queued message and its retries, and a QR code as data that a card can draw."""

import re
import secrets
from dataclasses import dataclass
from typing import Literal

State = Literal["queued", "sent", "expired"]

FIRST_WAIT_SECONDS = 15
LONGEST_WAIT_SECONDS = 300

TEST_MESSAGE = ("Test message", "Trivet can reach you here.")
LARGEST_VERSION = 20
"""858 bytes in 97 modules a side. A larger code leaves under three pixels a module on a 7-inch screen."""
QUIET_MODULES = 4


@dataclass(frozen=True)
class Message:
    number: int
    id: str
    title: str
    body: str
    links: tuple[tuple[str, str], ...]
    """Each a label and an address."""
    queued_at: float
    expires_at: float
    sent_at: float | None
    closed_at: float | None

    @property
    def state(self) -> State:
        return "sent" if self.sent_at is not None else "queued" if self.closed_at is None else "expired"

    @property
    def text(self) -> str:
        """The body and the links, for a service that takes only text."""
        links = "\n".join(f"{label}: {address}" for label, address in self.links)
        return "\n\n".join(filter(None, (self.body, links))) or self.title


@dataclass(frozen=True)
class QrCode:
    size: int
    """Modules a side, margin included: draw it in an SVG with `viewBox="0 0 size size"`, on white."""
    path: str
    """The dark modules, as the `d` of a path filled with black."""


def wait_after(tries: int) -> int:
    return min(FIRST_WAIT_SECONDS << min(tries - 1, 10), LONGEST_WAIT_SECONDS)


def new_id() -> str:
    return f"message:{secrets.token_hex(8)}"


def qr_code(text: str) -> QrCode | None:
    """None if there is no text, or too much for a phone to scan off a small screen."""
    import segno

    try:
        code = segno.make_qr(text.encode(), error="L", mode="byte") if text else None
    except segno.DataOverflowError:
        return None
    if code is None or int(code.version) > LARGEST_VERSION:
        return None
    path = "".join(
        f"M{run.start() + QUIET_MODULES} {y}h{len(run[0])}v1h-{len(run[0])}z"
        for y, row in enumerate(code.matrix, QUIET_MODULES)
        for run in re.finditer(b"\x01+", bytes(row))
    )
    return QrCode(len(code.matrix) + 2 * QUIET_MODULES, path)
