"""Arrangements as data for the cards, the desk's tile, and its lines of the briefing."""

from collections.abc import Iterator
from typing import Any

from mcp_server.core import quiet
from mcp_server.core.call import Call
from mcp_server.core.feature import BriefingLine, Rank
from mcp_server.core.ui.qr import qr_code
from mcp_server.core.ui.tiles import Tile
from mcp_server.features.frontdesk import store
from mcp_server.features.frontdesk.model.arrangement import Arrangement
from mcp_server.features.frontdesk.speech import DESK, DIGEST, phone, write_moment, write_schedule
from mcp_server.network.settings import PUBLIC_ADDRESS
from mcp_server.spoken.words import capitalised

LINK_PATH = "/door/{key}"


def describe(call: Call, each: Arrangement, *, with_link: bool = False) -> dict[str, Any]:
    """The code is for nobody to read, and the link, which verifies whoever holds it, only for a person."""
    address = PUBLIC_ADDRESS.get(call.db) if each.link_key and call.caller.is_person else ""
    link = address + LINK_PATH.format(key=each.link_key) if address else None
    return {
        "id": each.id,
        "kind": each.kind,
        "business": each.business,
        "phone": phone(call, each.phone),
        "day": each.day,
        "time": each.at and f"{each.at:%H:%M}",
        "when": write_schedule(call, each),
        "on_its_way": each.on_its_way,
        "has_code": bool(each.code),
        "link": link,
        "link_code": qr_code(link) if link and with_link else None,
    }


def heads_down_until(call: Call) -> str | None:
    until = quiet.focus_end(call)
    return write_moment(call, until) if until else None


def _today(call: Call) -> list[Arrangement]:
    """Bookings are left to the calendar."""
    return [each for each in store.arrangements(call) if each.kind == "delivery" and each.day <= call.now.date()]


def briefing(call: Call) -> Iterator[BriefingLine]:
    for each in _today(call):
        yield BriefingLine(Rank.OTHER, f"{capitalised(each.name)} is {write_schedule(call, each)}.")


def tiles(call: Call) -> Iterator[Tile]:
    if waiting := store.waiting(call):
        headline = f"{waiting[0].contact.business} is waiting"
        yield Tile("Front desk", headline, "Needs your answer", "door", DIGEST, Rank.DUE)
    elif today := _today(call):
        yield Tile("Delivery", today[0].business, capitalised(write_schedule(call, today[0])), "door", DESK)
