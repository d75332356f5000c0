"""QR codes, as data that a card can draw."""

import re
from dataclasses import dataclass

LARGEST_VERSION = 20
"""858 bytes in 97 modules a side. A larger code leaves under three pixels a module on a 7-inch screen."""
QUIET_MODULES = 4


@dataclass(frozen=True)
class QrCode:
    size: int
    """Modules a side, margin included: draw it in an SVG with `viewBox="0 0 size size"`, on white."""
    path: str
    """The dark modules, as the `d` of a path filled with black."""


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
