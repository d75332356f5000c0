import re

import pytest

from mcp_server.core.ui.cards import SHARED

COLOURS = {
    name: themes
    for name, *themes in re.findall(r"--([\w-]+): light-dark\(#(\w+), #(\w+)\)", (SHARED / "tokens.css").read_text())
}
TONES = ("accent", "good", "warning", "danger")
GROUNDS = ("wall", "surface", "well", *(f"{tone}-wash" for tone in TONES))


def luminance(colour):
    channels = [byte / 255 for byte in bytes.fromhex(colour)]
    red, green, blue = (each / 12.92 if each <= 0.04045 else ((each + 0.055) / 1.055) ** 2.4 for each in channels)
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


@pytest.mark.parametrize("theme", [0, 1], ids=["light", "dark"])
def test_every_text_colour_meets_wcag_aa_on_every_ground(theme):
    pairs = [(text, ground) for text in ("ink", "soft-ink", *TONES) for ground in GROUNDS]
    for pair in [*pairs, *(("on-colour", tone) for tone in TONES)]:
        darker, lighter = sorted(luminance(COLOURS[name][theme]) for name in pair)
        assert (lighter + 0.05) / (darker + 0.05) >= 4.5, pair
