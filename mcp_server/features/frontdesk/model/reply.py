"""A reply as a run of fixed sentences, one for each decision. No reason is ever given."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import datetime
from functools import cache

import yaml

from mcp_server.features.frontdesk.model import policy
from mcp_server.features.frontdesk.model.actions import Action, Decision, Language, Ruling
from mcp_server.features.frontdesk.model.contact import Request
from mcp_server.features.frontdesk.model.parser.text import DATA
from mcp_server.features.frontdesk.model.policy import Facts
from mcp_server.spoken.when import write_time

BLANKED = "••••"
LONGEST_ECHO_WORDS = 5
"""Of the caller's own name for an item. More could be a sentence that they want to see come back from the house."""
MOST_COURTESY_WORDS = 12


@dataclass(frozen=True)
class Draft:
    language: Language
    sentences: tuple[str, ...]
    code: str = ""
    is_confidential: bool = False
    """It holds a code or the directions, which no model is shown."""

    def text(self, phrased: str = "", *, with_code: bool = True) -> str:
        """The phrased reply if it says just what was decided, and otherwise the fixed sentences."""
        if phrased and not self.is_confidential and self.is_all_said_by(phrased):
            return phrased
        text = " ".join(self.sentences)
        return text.replace(self.code, BLANKED) if self.code and not with_code else text

    def is_all_said_by(self, phrased: str) -> bool:
        """Every sentence is there as it stands, and round them only courtesies: one dropped "not" is a promise."""
        courtesies = phrase_book(self.language)["courtesies"].split("|")
        courtesy = rf"(?:(?i:{'|'.join(map(re.escape, courtesies))})[,.!।]? ?|¡)*"
        is_brief = len(phrased.split()) <= len(" ".join(self.sentences).split()) + MOST_COURTESY_WORDS
        return is_brief and bool(
            re.fullmatch(courtesy + " ?".join(map(re.escape, self.sentences)) + " ?" + courtesy, phrased)
        )


@cache
def phrase_book(language: Language) -> dict[str, str]:
    book = yaml.safe_load((DATA / "phrases.yaml").read_text(encoding="utf-8"))
    return {name: wordings[language] for name, wordings in book.items()}


def draft(language: Language, earlier: Sequence[Request], decisions: Sequence[Decision], facts: Facts) -> Draft:
    """`earlier` are this caller's requests whose outcomes they have yet to hear."""
    book = phrase_book(language)
    code = next(_approved_codes(earlier, facts), "")
    lines = [(_outcome(each, facts, code), each.decision.action) for each in earlier]
    lines += [(_ruling(each, facts), each.action) for each in decisions]
    if any(name.endswith(".checking") for name, _ in lines):
        lines.append(("write_again", Action("message")))
    values = {"code": code, "directions": facts.rules.directions}
    said = (book[name].format(**values, **_details(action, book, facts.now)) for name, action in lines)
    return Draft(
        language, tuple(dict.fromkeys(said)), code, bool(code) or any(name == "directions" for name, _ in lines)
    )


def _approved_codes(earlier: Sequence[Request], facts: Facts) -> Iterator[str]:
    approved = {
        each.decision.arrangement
        for each in earlier
        if (each.decision.action.kind, each.outcome) == ("code", "approved")
    }
    return (each.code for each in facts.speaks_for if each.id in approved and each.on_its_way)


def _ruling(decision: Decision, facts: Facts) -> str:
    kind = decision.action.kind
    match decision.ruling:
        case Ruling.AUTO if kind == "directions":
            return "directions" if facts.rules.directions else "directions.none"
        case Ruling.AUTO:
            return "message"
        case Ruling.DENY:
            return "denied"
        case Ruling.ASK:
            return f"{kind}.checking"
    return f"{kind}.{'yes' if decision.ruling == Ruling.NOTIFY else 'no'}"


def _outcome(request: Request, facts: Facts, code: str) -> str:
    """A yes is looked at once more: an allergy may have been learnt since, or the booking moved again."""
    action = request.decision.action
    if request.outcome == "waiting":
        return f"{action.kind}.checking"
    still_holds = {
        "code": bool(code),
        "substitution": not policy.check_item(action, facts.rules, facts.eaters).ruled_out,
        "move": any(each.start == action.to for each in facts.speaks_for),
    }.get(action.kind, True)
    return f"{action.kind}.{'yes' if request.outcome == 'approved' and still_holds else 'no'}"


def _details(action: Action, book: dict[str, str], now: datetime) -> dict[str, str]:
    is_short = 0 < len(action.item.split()) <= LONGEST_ECHO_WORDS
    details = {
        "item": action.item if is_short else book["the_item"],
        "sum": str(action.price or book["the_sum"]),
        "time": "",
    }
    if action.to:
        to = action.to.astimezone(now.tzinfo)
        clock = book["clock"].format(
            written=write_time(to.time()), twelve=f"{to.hour % 12 or 12}:{to:%M}", full=f"{to:%H:%M}"
        )
        day = f"{book['weekdays'].split()[to.weekday()]} {to.day}"
        details["time"] = clock if to.date() == now.date() else f"{clock} ({day})"
    return details
