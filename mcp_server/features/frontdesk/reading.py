"""The household's brief, and the desk's ledger."""

from collections.abc import Sequence
from typing import Any, Literal

from mcp_server.core.call import Call
from mcp_server.core.network.routes import PUBLIC_ADDRESS
from mcp_server.core.region import country_of
from mcp_server.core.replies import Reply, sentences
from mcp_server.core.tools import Name, tool
from mcp_server.features import focus, outbox
from mcp_server.features.frontdesk import contacts, shelf, wording
from mcp_server.features.frontdesk.arrangement import Arrangement, Kind, named
from mcp_server.features.frontdesk.contacts import RECENT_SECONDS, Request
from mcp_server.features.frontdesk.money import currency_in
from mcp_server.spoken.words import capitalised

LINK_PATH = "/door/{key}"
MOST_READ_OUT = 4


@tool("The front desk", "reads", card="front-desk", for_model=False)
def get_front_desk(
    call: Call, about: Literal["expected", "rules", "link"] = "expected", kind: Kind | None = None, business: Name = ""
) -> Reply:
    """The household's brief: the deliveries and bookings that are expected, the house rules, and focus mode."""
    expected, rules = shelf.arrangements(call), shelf.house_rules(call.db)
    asked = [each for each in (named(expected, business) if business else expected) if kind in (None, each.kind)]
    cap, hours = rules.price_cap, rules.move_hours
    data = {
        "expected": [describe(call, each, with_link=about == "link" and each in asked) for each in expected],
        "rules": {
            "directions": rules.directions,
            "price_cap": cap and cap.cents / 100,
            "currency": cap.currency if cap else currency_in(country_of(call.zone)),
            "diets": rules.diets,
            "move_from": hours and f"{hours.first:%H:%M}",
            "move_until": hours and f"{hours.last:%H:%M}",
        },
        "rules_in_words": wording.write_rules(rules),
        "heads_down_until": heads_down_until(call),
    }
    if about == "rules":
        return Reply(sentences(*wording.write_rules(rules).values()), data)
    if about == "link" and asked:
        return Reply(_about_the_link(call), data)
    said = [f"{capitalised(each.name)} is {wording.write_schedule(call, each)}." for each in asked[:MOST_READ_OUT]]
    more = f"And {len(asked) - MOST_READ_OUT} more, on the screen." if len(asked) > MOST_READ_OUT else ""
    return Reply(sentences(*said, more) or f"I'm not expecting any {kind or 'delivery or booking'}.", data)


@tool("The front desk's ledger", "reads", for_model=False)
def get_contacts(call: Call) -> Reply:
    """The latest messages to the front desk and its replies, word for word but for any code."""
    found = contacts.latest(call.db)
    requests = contacts.since(call, found[-1].at) if found else []
    lines = [
        {
            "at": call.local(contact.at).isoformat(timespec="seconds"),
            "from": contact.address,
            "verified_as": contact.business or None,
            "text": contact.text,
            "reply": contact.reply,
            "engine": contact.engine,
            "decisions": [
                {"action": each.decision.action.kind, "ruling": each.decision.ruling, "outcome": each.outcome}
                | {"reason": each.decision.reason, "flagged": each.decision.flag}
                for each in requests
                if each.contact.id == contact.id
            ],
        }
        for contact in found
    ]
    return Reply(_read_out(call, requests), {"contacts": lines})


def _read_out(call: Call, requests: Sequence[Request]) -> str:
    recent = (each for each in reversed(requests) if call.instant - each.contact.at < RECENT_SECONDS)
    left_word = sorted(recent, key=lambda each: each.decision.action.kind != "message")
    told = list(dict.fromkeys(wording.write_request(call, each) for each in left_word))
    more = f"And {len(told) - MOST_READ_OUT} more, in the digest." if len(told) > MOST_READ_OUT else ""
    return sentences(*told[:MOST_READ_OUT], more) or "Nobody has written in the last day."


def describe(call: Call, each: Arrangement, *, with_link: bool = False) -> dict[str, Any]:
    """The code is for nobody to read, and the link, which verifies whoever holds it, only for a person."""
    address = PUBLIC_ADDRESS.get(call.db) if each.link_key and call.caller.is_person else ""
    link = address + LINK_PATH.format(key=each.link_key) if address else None
    return {
        "id": each.id,
        "kind": each.kind,
        "business": each.business,
        "phone": wording.phone(call, each.phone),
        "day": each.day,
        "time": each.at and f"{each.at:%H:%M}",
        "when": wording.write_schedule(call, each),
        "on_its_way": each.on_its_way,
        "has_code": bool(each.code),
        "link": link,
        "link_code": outbox.qr_code(link) if link and with_link else None,
    }


def heads_down_until(call: Call) -> str | None:
    until = focus.focused_until(call)
    return wording.write_moment(call, until) if until else None


def _about_the_link(call: Call) -> str:
    if not PUBLIC_ADDRESS.get(call.db):
        return "A rider's link needs a public HTTPS address, and none is set."
    return "The rider's link is on the screen. Put it in the order's delivery notes."
