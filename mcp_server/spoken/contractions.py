"""Contractions spelt out, so that a pattern needs only one form of each."""

from mcp_server.spoken.words import caseless

_IN_FULL = [
    (caseless(contraction), full)
    for contraction, full in (
        ("[’‘]", "'"),
        (r"\b(can'?t|cannot)\b", "can not"),
        (r"\bwon't\b", "will not"),
        (r"\b(do|does|did|is|are|was|were|has|have|had|would|should|could|must|need)n'?t\b", r"\1 not"),
        (r"\bi'?m\b", "I am"),
        (r"\b(i)ve\b|\b(\w+)'ve\b", r"\1\2 have"),
        (r"'re\b", " are"),
        (r"'ll\b", " will"),
        (r"'s (?=(got|gone|been|already|outgrown|stopped)\b)", " has "),
        (r"\b(it|he|she|that|there|what|where|when|who|how)'s\b", r"\1 is"),
        (r"\b(he|she|that|there|what|where|when|who)s\b", r"\1 is"),
    )
]


def spelt_out(text: str) -> str:
    """ "I'd" and "Mia's" are left, for only what follows them tells what they stand for."""
    for contraction, full in _IN_FULL:
        text = contraction.sub(full, text)
    return text
