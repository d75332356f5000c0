"""Tools that set and try the house rules. An assistant may only leave the desk less to do unasked."""

from dataclasses import replace
from datetime import time
from typing import Annotated, Literal

from pydantic import Field

from mcp_server.core import approvals
from mcp_server.core.call import Call
from mcp_server.core.callers import PEOPLE
from mcp_server.core.region import country_of
from mcp_server.core.replies import Refusal, Reply, sentences
from mcp_server.core.tools import Name, Text, tool
from mcp_server.core.undo import Row
from mcp_server.features import food
from mcp_server.features.frontdesk import store
from mcp_server.features.frontdesk.model import policy, reply
from mcp_server.features.frontdesk.model.actions import Action
from mcp_server.features.frontdesk.model.arrangement import Arrangement
from mcp_server.features.frontdesk.model.money import Money, currency_in, read_money
from mcp_server.features.frontdesk.model.rules import Hours, HouseRules, loosenings, without_ways_in
from mcp_server.features.frontdesk.speech import DESK, write_rules
from mcp_server.spoken.lists import write_list

Rule = Literal["directions", "price_cap", "diet", "move_hours"]
FORGERY = "A caller's number can be forged, so directions never hold a code or tell where a key is."


@tool("House rules", "changes", card="front-desk")
def set_house_rules(
    call: Call,
    directions: Text = "",
    price_cap: Annotated[float, Field(ge=0, le=1_000_000)] | None = None,
    currency: Name = "",
    diet: Name = "",
    move_from: time | None = None,
    move_until: time | None = None,
    drop: Rule | None = None,
    open_to: Name = "",
) -> Reply:
    """Set what the front desk may do without asking. With no arguments, read the rules. Loosening needs a person.

    Args:
        directions: What an expected courier is told of the way to the door. Never a door code.
        price_cap: By how much a substitution may cost more than what it replaces.
        currency: The cap's, such as $ or rupees. Leave it out for the household's.
        diet: One that every substitution must keep to: "vegetarian", "no pork". With `drop`, the one to drop.
        move_from: The earliest time to which a business may move a booking.
        move_until: The latest.
        drop: A rule to remove.
        open_to: With `directions`: a business, any caller from which is given them though not expected.
    """
    old = store.house_rules(call.db)
    new = _without(old, drop, diet)
    remark = ""
    if directions:
        new = replace(new, directions=without_ways_in(directions), open_to=open_to)
        if not new.directions:
            raise Refusal(f"I haven't saved that. {FORGERY}", code="invalid")
        remark = f"I left part of it out. {FORGERY}" if new.directions != directions.strip(" ,;.") else ""
    if price_cap is not None:
        new = replace(new, price_cap=Money(round(100 * price_cap), _currency(call, currency, old)))
    if diet and drop != "diet":
        new = replace(new, diets=tuple(dict.fromkeys((*new.diets, _diet(diet)))))
    if move_from or move_until:
        new = replace(new, move_hours=_hours(move_from, move_until, new.move_hours))
    if not call.caller.is_person and (loosened := loosenings(old, new)):
        approvals.require(call, approvals.Terms(write_list(loosened), tuple(write_rules(new).values())))
    if new != old:
        store.save_rules(call.db, new)
    given = {
        "directions": directions,
        "price_cap": price_cap is not None,
        "diet": diet,
        "move_hours": move_from or move_until,
    }
    said = write_rules(new)
    touched = [name for name in said if given[name] or name == drop]
    speech = sentences("Okay." if touched else "", *(said[name] for name in touched or said), remark)
    return Reply(speech, view=DESK, did="changing the house rules", private=bool(remark))


@tool("Try the house rules", "reads", roles=PEOPLE)
def try_front_desk(call: Call) -> Reply:
    """Say what an expected courier and a stranger would each be told if they asked the way. Nothing is recorded."""
    rules = store.house_rules(call.db)

    def told(*speaks_for: Arrangement) -> str:
        facts = policy.Facts(call.now, speaks_for, rules)
        return reply.draft("en", (), [policy.decide(Action("directions"), facts)], facts).text()

    courier = told(Arrangement(0, "delivery", "", "", call.now))
    speech = f"An expected courier who asks the way is told: “{courier}” A stranger is told: “{told()}”"
    return Reply(speech, {} if rules.directions else {"failed": True})


def guard(call: Call, row: Row, restored: Row | None) -> str | None:
    """An assistant must not loosen a rule by undoing its own tightening of it."""
    loosened = loosenings(store.rules_in(row["rules"]), store.rules_in(restored["rules"] if restored else None))
    return None if call.caller.is_person else write_list(loosened)


def _without(rules: HouseRules, drop: Rule | None, diet: str) -> HouseRules:
    match drop:
        case "directions":
            return replace(rules, directions="")
        case "price_cap":
            return replace(rules, price_cap=None)
        case "diet":
            return replace(rules, diets=tuple(each for each in rules.diets if diet and each != _diet(diet)))
        case "move_hours":
            return replace(rules, move_hours=None)
    return rules


def _currency(call: Call, named: str, rules: HouseRules) -> str:
    if not named:
        return rules.price_cap.currency if rules.price_cap else currency_in(country_of(call.zone))
    if one := read_money(f"1 {named}"):
        return one.currency
    raise Refusal(f"I don't know the currency {named}. Leave it out, and give only the amount.", code="invalid")


def _diet(words: str) -> str:
    if diet := food.read_diet(words):
        return diet
    raise Refusal(f"I don't know the diet {words}. Try one such as vegetarian, halal or no pork.", code="invalid")


def _hours(first: time | None, last: time | None, old: Hours | None) -> Hours:
    first, last = first or (old.first if old else None), last or (old.last if old else None)
    if first is None or last is None:
        raise Refusal("Give me both the earliest and the latest time, such as 6 pm and 9 pm.", code="invalid")
    return Hours(first.replace(tzinfo=None), last.replace(tzinfo=None))
