"""Telling a medicine from other errands, and which dose someone means. Pure."""

import re
from collections.abc import Sequence

from mcp_server.features.reminders.reminder import Reminder, Turn
from mcp_server.spoken.durations import HOUR
from mcp_server.spoken.when import Period

ANY_MEDICINE = r"medicines?|medications?|meds?|pills?|tablets?|capsules?|doses?"
MEDICINE = (
    rf"(?:{ANY_MEDICINE}|vitamins?(?: [a-e]\d*)?|supplements?|antibiotics?|antihistamines?|antidepressants?|insulin"
    r"|inhaler|puffer|injections?|(?:eye|ear) ?drops|painkillers?|cough syrup|birth control|blood thinners?|steroids?"
    r"|beta blockers?|aspirin|ibuprofen|paracetamol|acetaminophen|tylenol|advil|calpol|warfarin|melatonin|ventolin"
    r"|eliquis|lipitor|ritalin|zyrtec|\w{3,}pril|\w*(?:statins?|cillin|mycin|prazole|sartan|dipine|olol|formin|azepam"
    r"|oxine|semide|xaban|[ir]izine|xetine|traline|pentin|nis[oa]l?one|nisone))"
)
"""A pattern for a word that names a medicine, or a kind of one."""
_OWNER = r"(?:(?:my|his|her|their|our|your|the|an?|some) )?"
_NAME = rf"(?P<name>(?:(?!(?:to|out|back|for|in|up|the|my|of|off|a|no|too|wrong|all)\b)[\w.-]+ ){{0,3}}{MEDICINE})"
_HOW = r"(?P<how> (?:with|before|after) .+)?"
_TAKING = re.compile(
    rf"(?:(?:take|taking|have|use|inject|do) {_OWNER}|(?:my|his|her|the) |(?P<whose>\w+)'s |(?=\S+$)){_NAME}{_HOW}",
    re.I,
)
_GIVING = re.compile(rf"give (?P<whose>(?:the )?\w+) (?:his|her|their|its|the) {_NAME}{_HOW}", re.I)
_NAMED = re.compile(rf"{_OWNER}{_NAME}", re.I)

ABOUT_DUE_SECONDS = 2 * HOUR
SAME_NIGHT_SECONDS = 6 * HOUR


def medicine_in(errand: str) -> tuple[str, str] | None:
    """The medicine and whose it is, if the errand is to take or give one. Fetching one is an errand like any other."""
    found = _TAKING.fullmatch(errand) or _GIVING.fullmatch(errand)
    if found is None:
        return None
    return found["name"] + (found["how"] or ""), found["whose"] or ""


def medicine_called(words: str) -> str | None:
    """ "Heart pills", of "his heart pills"."""
    found = _NAMED.fullmatch(words)
    return found["name"] if found else None


def turns_at_hand(reminder: Reminder, now: float) -> list[Turn]:
    """Today's turns and those just over midnight, whatever became of them."""
    today = reminder.day_of(now)
    near = Period(today, reminder.day_of(now + ABOUT_DUE_SECONDS))
    known = [
        turn
        for turn in reminder.turns
        if reminder.day_of(turn.due_at) in near or 0 < now - turn.due_at < SAME_NIGHT_SECONDS
    ]
    turns = sorted({*known, *reminder.open_in(near)}, key=lambda turn: turn.due_at)
    return [turn for turn in turns if reminder.day_of(turn.due_at) <= today or turn.due_at - now <= ABOUT_DUE_SECONDS]


def turn_meant(turns: Sequence[Turn], now: float) -> Turn | None:
    """Of the turns at hand, the one that "done" is about. It may be one that is done already."""
    turns = [turn for turn in turns if turn.state != "skipped"] or turns
    nearest = min(turns, key=lambda turn: abs(turn.due_at - now), default=None)
    passed = [turn for turn in turns if turn.due_at <= now]
    if passed and (passed[-1].is_open and nearest and nearest.state == "done"):
        return passed[-1]
    return passed[-1] if passed and nearest and nearest.due_at - now > ABOUT_DUE_SECONDS else nearest
