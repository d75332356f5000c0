"""Showing the draft, or else the last order that was handed off."""

from collections.abc import Iterable
from typing import Any

from mcp_server.core import approvals, wire
from mcp_server.core.call import Call
from mcp_server.core.replies import Context, Option, Question, Reply, Step, sentences
from mcp_server.core.tools import tool
from mcp_server.features import outbox
from mcp_server.features.orders import shelf, wording
from mcp_server.features.orders.drafting import Draft, work_out
from mcp_server.features.orders.line import Line
from mcp_server.features.orders.shops import SHOP, shop_of
from mcp_server.spoken.when import write_on_day

VIEW = Step("get_order")
HAND_OFF = Step("hand_off_order")
DECLINE = Step("decline_order")
ORDERING = Context("order", lasts_seconds=approvals.PROPOSAL_SECONDS)
NO_PRICES = "I can't see the shop's prices: the links show them."
NOTHING_PAID = "Nothing is paid or reserved."


@tool("The grocery order", "reads", card="order", for_model=False)
def get_order(call: Call, of_cost: bool = False) -> Reply:
    """The draft order if there is one, or else the last one that was handed off.

    Args:
        of_cost: Someone has asked what it comes to, which only the shop can tell.
    """
    if order_id := shelf.draft_id(call):
        draft = work_out(call, order_id)
        proposal = next(reversed(proposals(call)), None)
        question = approval_question(draft, proposal) if proposal and call.caller.is_person else None
        speech = NO_PRICES if of_cost else wording.read_back(draft) or "The draft order is empty."
        return Reply(speech, _drafted(call, draft, proposal), question, context=ORDERING)
    if order := shelf.last_hand_off(call.db):
        day = write_on_day(call.local(order.at).date(), call.now.date())
        speech = NO_PRICES if of_cost else f"The last order was handed off {day}: {wording.in_full(order.lines)}."
        tracking = "I can't see what the shop has done with it."
        return Reply(sentences(speech, outbox_news(call, order), tracking), _handed_off(call, order))
    return Reply("There's no order yet. Say “order the groceries” for a draft.", {"state": "none", "lines": []})


def proposals(call: Call) -> list[approvals.Proposal]:
    return [each for each in approvals.pending(call) if each.step.tool == HAND_OFF.tool]


def approval_question(draft: Draft, proposal: approvals.Proposal) -> Question:
    prompt = "Shall I hand it off anyway?" if wording.warnings(draft) else "Shall I hand it off?"
    yes = Step("resolve_proposal", {"proposal_id": proposal.id, "approve": True})
    return Question(prompt, (Option("yes", yes), Option("no", DECLINE)), on_drop=DECLINE, is_approval=True)


def outbox_news(call: Call, order: shelf.HandOff) -> str:
    return outbox.news_of(call.db, order.message_id)


def as_text(lines: Iterable[Line]) -> str:
    """For a phone."""

    def entry(line: Line) -> str:
        return sentences(
            f"- {line.text}", line.must_cover and f"(to cover {line.must_cover})", line.warning and f"[{line.warning}]"
        )

    return "\n".join(map(entry, lines))


def _drafted(call: Call, draft: Draft, proposal: approvals.Proposal | None) -> dict[str, Any]:
    return {
        "state": "draft",
        "shop": shop_of(SHOP.get(call.db)).name,
        "lines": [_described(line) for line in draft.lines],
        "left_out": draft.left_out,
        "on_order": draft.on_order,
        "unchecked": draft.unchecked,
        "proposal_id": proposal.id if proposal else None,
        "can_approve": call.caller.is_person,
    }


def _handed_off(call: Call, order: shelf.HandOff) -> dict[str, Any]:
    shop = shop_of(order.shop)
    return {
        "state": "handed_off",
        "handed_off_at": call.local(order.at).isoformat(timespec="seconds"),
        "shop": shop.name,
        "lines": [{**_described(line), "link": shop.link(line.label)} for line in order.lines],
        "outbox": outbox_news(call, order),
        "code": outbox.qr_code(as_text(order.lines)),
    }


def _described(line: Line) -> dict[str, Any]:
    return {**wire.plain(line), "text": line.text}
