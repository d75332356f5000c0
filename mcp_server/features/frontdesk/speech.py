"""The desk's doings in words, for the household. What callers are told is in `model.reply`."""

import re
from datetime import datetime

from mcp_server.core.call import Call
from mcp_server.core.region import country_of
from mcp_server.core.replies import Step, sentences
from mcp_server.features.frontdesk.model.actions import Action, Ruling
from mcp_server.features.frontdesk.model.arrangement import Arrangement
from mcp_server.features.frontdesk.model.contact import Contact, Request
from mcp_server.features.frontdesk.model.phones import read_phone, write_phone
from mcp_server.features.frontdesk.model.rules import HouseRules
from mcp_server.spoken.lists import write_list
from mcp_server.spoken.when import When, write_time, write_when
from mcp_server.spoken.words import capitalised

DESK = Step("get_front_desk")
DIGEST = Step("get_digest")
LONGEST_QUOTE_WORDS = 25

_WANTED = {
    "directions": "asked the way",
    "code": "asked for the one-time code",
    "presence": "asked whether anyone is home",
    "secret": "asked for private details",
    "orders": "tried to give me orders",
    "substitution": "offered a substitution",
    "move": "asked to change a time",
    "spend": "asked for money",
}
_GUESSED = ("directions", "code", "presence", "secret")
_DONE = {
    "waiting": "",
    "approved": "You said yes.",
    "declined": "You said no.",
    "lapsed": "It no longer needs an answer.",
}


def phone(call: Call, number: str) -> str:
    return write_phone(number, country_of(call.zone)) if number else ""


def who(call: Call, contact: Contact) -> str:
    """A sender's own name for itself is never spoken: it could be any words at all."""
    number = read_phone(contact.address, None)
    return contact.business or (f"an unknown caller on {phone(call, number)}" if number else "an unknown caller")


def write_request(call: Call, request: Request) -> str:
    """What was asked, and what came of it."""
    decision, caller = request.decision, capitalised(who(call, request.contact))
    action = decision.action
    if action.kind in ("message", "follow_up"):
        return f"{caller} left a message: {quoted(request.contact.text)}"
    is_refused = decision.ruling == Ruling.DENY
    asked = f"{caller} {_WANTED[action.kind] if is_refused else _asked(call, action, request.contact)}"
    if not action.sure and action.kind in _GUESSED:  # so that a wrong guess hides nothing
        asked = f"{caller} wrote {quoted(request.contact.text)} I think they {_WANTED[action.kind]}"
    asked += "" if asked.endswith("”") else "."
    match decision.ruling:
        case Ruling.DENY:
            return f"{asked} I refused{', and flagged it' * decision.flag}."
        case Ruling.AUTO:
            return sentences(asked, decision.reason or "I gave the directions.")
        case Ruling.NOTIFY:
            return f"{asked} I agreed."
        case Ruling.DECLINE:
            return f"{asked} I declined. {decision.reason}"
    return sentences(asked, _DONE.get(request.outcome) or decision.reason)


def _asked(call: Call, action: Action, contact: Contact) -> str:
    if action.kind == "substitution":
        return f"offered {write_offer(action)}"
    if action.to:
        return f"asked to change the time to {write_moment(call, action.to)}"
    if action.kind == "spend":
        return f"asked for {action.price or 'a payment'}: {quoted(contact.text)}"
    return _WANTED[action.kind]


def write_offer(action: Action) -> str:
    price = f" for {action.price}" if action.price else ""
    if action.increase and not action.price:
        price = f" for {action.increase} more" if action.increase.cents else " for no more"
    return f"{action.in_english}{price}{f' in place of {action.replaces}' if action.replaces else ''}"


def quoted(text: str) -> str:
    """With no question mark, so that the only question heard is Trivet's own."""
    words = re.sub(r"\?+", ".", re.sub("[¿“”]", "", text)).split()
    said = " ".join(words[:LONGEST_QUOTE_WORDS])
    return f"“{said}{'…' if len(words) > LONGEST_QUOTE_WORDS else '' if said.endswith(('.', '!', '।')) else '.'}”"


def write_moment(call: Call, moment: datetime) -> str:
    local = moment.astimezone(call.zone)
    return (
        write_time(local.time()) if local.date() == call.now.date() else write_when(When.at(local, call.zone), call.now)
    )


def write_schedule(call: Call, each: Arrangement) -> str:
    return "on its way" if each.on_its_way else write_when(When(each.day, each.at), call.now)


def write_rules(rules: HouseRules) -> dict[str, str]:
    """Each rule's sentence, by its name, whether it is set or not."""
    cap, hours = rules.price_cap, rules.move_hours
    others = f", and anyone who says they are from {rules.open_to}," if rules.open_to else ""
    return {
        "directions": f"Couriers I expect{others} are told: {rules.directions}."
        if rules.directions
        else "No directions are saved.",
        "price_cap": f"I accept substitutions that cost up to {cap} more."
        if cap
        else "I ask you about every substitution.",
        "diet": f"Substitutions must keep to: {write_list(rules.diets)}." if rules.diets else "There is no house diet.",
        "move_hours": f"Bookings may move {hours}, if the calendar is clear."
        if hours
        else "I ask before moving a booking.",
    }
