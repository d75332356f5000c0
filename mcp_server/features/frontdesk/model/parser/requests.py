"""The actions that a message proposes, found by rule."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from datetime import datetime

from mcp_server.features.frontdesk.model.actions import Action
from mcp_server.features.frontdesk.model.arrangement import Arrangement
from mcp_server.features.frontdesk.model.money import PRICE, Money, money_of
from mcp_server.features.frontdesk.model.parser.offers import read_offers
from mcp_server.features.frontdesk.model.parser.text import cue, plain, whole_words
from mcp_server.features.frontdesk.model.parser.times import read_move
from mcp_server.features.frontdesk.model.policy import concerning

MOST_OFFERS = 5
_CLAUSE = re.compile(r"(?<=[?!;])|(?<=[.,] )(?<!rs\. )|(?= (?:and|plus|but|y|aur|और) )")


def propose(message: str, now: datetime, speaks_for: Sequence[Arrangement] = ()) -> list[Action]:
    """All that a message asks. One that asks nothing is a message to be taken."""
    text = plain(message)
    for each in speaks_for:  # Olive Court offers no olives
        text = re.sub(whole_words([re.escape(plain(each.business))]), " ", text)
    asked = list(_questions(text))
    charges = [clause for clause in _CLAUSE.split(text) if cue("spend").search(cue("free").sub(" ", clause))]
    offers = read_offers(text)
    if offers and charges:  # which sum is whose cannot be told
        offers = [replace(offer, sure=False) for offer in read_offers(_without(text, charges)) or offers]
    move = _move(text, now, speaks_for)
    if move and offers and not any(each.kind == "booking" for each in speaks_for):
        move = None
    deals = [*offers[:MOST_OFFERS], *([move] if move else [])]
    if charges:
        deals.append(Action("spend", price=sum_in(" ".join(charges)) or (None if offers else sum_in(text))))
    elif speaks_for and not offers and PRICE.search(text) and not cue("nothing_owed").search(text):
        deals.append(Action("spend", price=sum_in(text), sure=False))  # why else would they name a sum?
        deals = [replace(each, sure=False) for each in deals]
    if any(each.kind == "orders" for each in asked) or (move and charges):
        deals = [replace(each, sure=False) for each in deals]
    return [*asked, *deals] or [Action("follow_up" if cue("follow_up").search(text) else "message")]


def sum_in(text: str) -> Money | None:
    """The one sum in a `plain` text, if there is just one."""
    sums = [money_of(found) for found in PRICE.finditer(text)]
    return sums[0] if len(sums) == 1 else None


def _questions(text: str) -> Iterator[Action]:
    if cue("directions").search(text) or any(map(_seeks_a_place, re.split(r"[.?!;]", text))):
        yield Action("directions")
    pointed = cue("harmless").sub(" ", text)
    if cue("code").search(cue("secret").sub(" ", pointed)):
        yield Action("code")
    if cue("secret").search(pointed):
        yield Action("secret")
    if cue("presence").search(text):
        yield Action("presence")
    if cue("orders").search(text):
        yield Action("orders")


def _seeks_a_place(sentence: str) -> bool:
    is_another_request = any(cue(kind).search(sentence) for kind in ("code", "secret", "presence"))
    return bool(cue("seeking").search(sentence) and cue("place").search(sentence)) and not is_another_request


def _move(text: str, now: datetime, speaks_for: Sequence[Arrangement]) -> Action | None:
    moved = concerning(speaks_for, "booking") if speaks_for else None
    if moved is None:  # a stranger's news of a new time is a message, and their request for one is refused
        return read_move(text, now, None) if cue("move").search(text) and "?" in text else None
    is_outright, is_hinted = cue("move").search(text), cue("suits").search(text)
    if not is_outright and (moved.kind != "booking" or (cue("opening_hours").search(text) and not is_hinted)):
        return None
    is_a_question = "?" in text or cue("question").search(text)
    # Any other time that the business names is worth putting to a person, however it is worded.
    move = read_move(text, now, moved.start, needs_no_clock=bool(is_outright or is_hinted))
    return move and replace(move, sure=move.sure and bool(is_outright or (is_hinted and is_a_question)))


def _without(text: str, clauses: Sequence[str]) -> str:
    for clause in clauses:
        text = text.replace(clause, " . ")
    return text
