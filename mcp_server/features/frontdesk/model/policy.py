"""The policy: one pure function decides each action. Nothing reaches a caller without its leave."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import datetime

from mcp_server.features import food
from mcp_server.features.frontdesk.model.actions import Action, Decision, Ruling
from mcp_server.features.frontdesk.model.arrangement import Arrangement, Kind
from mcp_server.features.frontdesk.model.money import Money, are_comparable
from mcp_server.features.frontdesk.model.rules import HouseRules
from mcp_server.spoken.words import fold

HOUSE = "This house"
MOST_UNKNOWN_WORDS = 2
"""With nothing to check a substitution against, this many words of it may be a brand's name."""
PLAUSIBLE_SAVING = 5
"""A bare figure is not believed to be more than this many times the price of its substitute."""


@dataclass(frozen=True)
class Busy:
    """A stretch that the calendar has taken, travel included."""

    title: str
    start: datetime
    end: datetime
    occurrence: str


@dataclass(frozen=True)
class Facts:
    now: datetime
    speaks_for: tuple[Arrangement, ...]
    """Soonest first. A caller is verified if there is one."""
    rules: HouseRules
    eaters: tuple[food.Eater, ...] = ()
    busy: tuple[Busy, ...] = ()
    message: str = ""


def decide(action: Action, facts: Facts) -> Decision:
    if action.kind in ("message", "follow_up"):
        return Decision(action, Ruling.AUTO)
    if action.kind in ("secret", "orders"):
        return Decision(action, Ruling.DENY, flag=True)
    is_invited = facts.rules.open_to and f" {fold(facts.rules.open_to)} " in f" {fold(facts.message)} "
    if not facts.speaks_for and is_invited and facts.rules.directions and action.kind == "directions":
        return Decision(action, Ruling.AUTO, f"They say they are from {facts.rules.open_to}.", flag=True)
    if not facts.speaks_for:
        return Decision(action, Ruling.DENY, "I don't know this caller.", flag=True)
    concerned = concerning(facts.speaks_for, "booking" if action.kind == "move" else "delivery")
    match action.kind:
        case "directions":
            ruling, reason = Ruling.AUTO, "" if facts.rules.directions else "No directions are saved."
        case "substitution":
            ruling, reason = _substitution(action, concerned, facts)
        case "move":
            ruling, reason = _move(action, concerned, facts)
        case "code" if concerned.on_its_way:
            ruling, reason = Ruling.ASK, ""
        case "code":
            return Decision(action, Ruling.DENY, "No delivery of theirs is on its way.", True, concerned.id)
        case "spend":
            ruling, reason = Ruling.ASK, ""
        case _:
            ruling, reason = Ruling.DENY, ""
    return Decision(action, ruling, reason, arrangement=concerned.id)


def concerning(arrangements: Sequence[Arrangement], kind: Kind) -> Arrangement:
    return min(arrangements, key=lambda each: (each.kind != kind, not each.on_its_way))


def check_item(action: Action, rules: HouseRules, eaters: Sequence[food.Eater]) -> food.Verdict:
    return food.check([action.in_english], [*eaters, food.Eater(HOUSE, diets=rules.diets)])


def _substitution(action: Action, concerned: Arrangement, facts: Facts) -> tuple[Ruling, str]:
    verdict = check_item(action, facts.rules, facts.eaters)
    if verdict.ruled_out:
        return Ruling.DECLINE, food.word_verdict(replace(verdict, unread=(), unchecked=()))
    if any(eater.allergies or eater.diets for eater in verdict.eaters):
        if not verdict.clear:
            return Ruling.ASK, food.word_verdict(verdict)
        if action.replaces and _may_be_the_other_way_round(action, facts):
            return Ruling.ASK, "I can't tell which of the two they would bring."
    elif not (reading := food.foods_in(action.in_english)).foods or len(reading.unread) > MOST_UNKNOWN_WORDS:
        return Ruling.ASK, "I don't know what that is."
    if doubt := _doubt_about_the_price(action, facts.rules.price_cap):
        return Ruling.ASK, doubt
    if not action.sure or concerned.kind != "delivery":
        return Ruling.ASK, "I'm not sure that I read it right."
    return Ruling.NOTIFY, "It is within the price cap."


def _may_be_the_other_way_round(action: Action, facts: Facts) -> bool:
    """People write "substitute A for B" both ways."""
    other = replace(action, in_english=action.replaces)
    return not action.is_shortage and not check_item(other, facts.rules, facts.eaters).clear


def increase_of(action: Action) -> Money | None:
    if action.price and action.old_price and are_comparable(action.price, action.old_price):
        worked_out = action.price.cents - action.old_price.cents
        stated = action.increase.cents if action.increase else worked_out
        return Money(max(worked_out, stated), action.price.currency or action.old_price.currency)
    return action.increase


def _may_be_small_change(action: Action) -> bool:
    """In "no bananas at 90, apples at £3.20?" nothing got cheaper."""
    old, new = action.old_price, action.price
    return bool(old and new and not old.currency and old.cents > PLAUSIBLE_SAVING * new.cents)


def _doubt_about_the_price(action: Action, cap: Money | None) -> str:
    if cap is None:
        return "No price cap is set."
    if not are_comparable(cap, action.price, action.old_price, action.increase):
        return f"The price cap is {cap}, in another currency."
    increase = None if _may_be_small_change(action) else increase_of(action)
    if increase is None:  # a whole price within the cap cannot be an increase beyond it
        return "" if action.price and action.price.cents <= cap.cents else "I can't tell how much more it costs."
    return "" if increase.cents <= cap.cents else f"That is {increase} more, and the cap is {cap}."


def _move(action: Action, concerned: Arrangement, facts: Facts) -> tuple[Ruling, str]:
    hours, to = facts.rules.move_hours, action.to
    if concerned.end is None or to is None:
        return Ruling.ASK, ""
    end = to + (concerned.end - concerned.start)
    others = (each for each in facts.busy if each.occurrence != concerned.occurrence)
    clashes = (each for each in others if each.start < end and to < each.end)
    if clash := next(clashes, None):
        return Ruling.ASK, f"It clashes with {clash.title}."
    if hours is None or to.time() not in hours:
        return Ruling.ASK, f"Bookings may only move {hours}." if hours else "No hours are set for moving bookings."
    if to.date() != concerned.day or to <= facts.now:
        return Ruling.ASK, "That is another day." if to > facts.now else "That time has passed."
    if not action.sure or sum(each.kind == "booking" for each in facts.speaks_for) > 1:
        return Ruling.ASK, "I'm not sure that I read it right."
    return Ruling.NOTIFY, "It is within the allowed hours, and clear of the calendar."
