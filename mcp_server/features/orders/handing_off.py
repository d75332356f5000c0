"""Handing an approved order off, and taking it in when it comes. Trivet pays for nothing."""

import secrets
from collections import Counter
from collections.abc import Iterable

from mcp_server.core import approvals
from mcp_server.core.call import Call
from mcp_server.core.callers import PEOPLE
from mcp_server.core.replies import Refusal, Reply, sentences
from mcp_server.core.tools import tool
from mcp_server.features import lists, outbox, pantry
from mcp_server.features.orders import shelf, wording
from mcp_server.features.orders.drafting import Draft, Names, work_out
from mcp_server.features.orders.line import Line
from mcp_server.features.orders.reading import NOTHING_PAID, VIEW, as_text, outbox_news
from mcp_server.features.orders.shops import SHOP, shop_of
from mcp_server.spoken.words import counted, key

MESSAGE_SECONDS = 24 * 3600
ARRIVES_WITHIN_SECONDS = 14 * 24 * 3600


def terms_of(call: Call, draft: Draft) -> approvals.Terms:
    shop = shop_of(SHOP.get(call.db)).name
    things = wording.names(draft.lines)
    action = f"hand off {f'the {shop}' if shop else 'an'} order for {things}"
    # Whoever is asked about another's proposal hears only the action, so a warning has to be in it.
    if warnings := wording.warnings(draft):
        action += f" ({' '.join(warnings).removesuffix('.')})"
    return approvals.Terms(action, tuple(line.text for line in draft.lines))


@tool("Hand off the order", "changes", card="order", for_model=False, open_world=True)
def hand_off_order(call: Call) -> Reply:
    """With a person's approval: record the draft, queue it for the phone, and show its links. It cannot be undone."""
    order_id = shelf.draft_id(call)
    draft = work_out(call, order_id) if order_id else None
    if draft is None or not draft.lines:
        raise Refusal("There's no draft order to hand off.", code="not_found")
    approvals.require(call, terms_of(call, draft))
    order = shelf.HandOff(draft.id, call.instant, SHOP.get(call.db), f"order-{secrets.token_hex(8)}", draft.lines)
    chosen = shelf.products(call.db, draft.id)
    specified = Names(chosen)
    for line in draft.lines:
        if product := chosen.get(specified.find(line.name) or ""):
            pantry.set_usual_product(call, line.name, product)
    shelf.record(call.db, order)
    shelf.note_any_will_do(call.db, [line.name for line in draft.lines if not line.product])
    pantry.mark_ordered(call, [line.name for line in draft.lines], call.local(order.at + shelf.ON_ORDER_SECONDS).date())
    shop, text = shop_of(order.shop), as_text(draft.lines)
    links = [(line.label, shop.link(line.label)) for line in draft.lines]
    outbox.queue(call, order.message_id, "Grocery order", f"{text}\n\n{NOTHING_PAID}", MESSAGE_SECONDS, links)
    shown = sentences(
        f"the {shop.name}" if shop.name else "the", "links", "and a QR code" if outbox.qr_code(text) else ""
    )
    return Reply(
        sentences(f"Handed off: {shown} are on the screen.", outbox_news(call, order), NOTHING_PAID),
        view=VIEW,
        did="handing off the order",
        undo="impossible",
    )


@tool("Put the order away", "changes", roles=PEOPLE)
def receive_order(call: Call) -> Reply:
    """The groceries have come: tick them off the shopping list, which stocks the pantry."""
    lines = list(shelf.on_order(call, ARRIVES_WITHIN_SECONDS).values())
    if not lines:
        raise Refusal("I wasn't waiting for an order, so tell me what you bought.", code="not_found")
    names = Names(line.name for line in lines)
    lists.remove(call.db, [it for it in lists.open_items(call.db, lists.SHOPPING) if it.quantity.thing in names])
    remarks = [said for batch in _without_repeats(lines) for said in _tick_off(call, batch)]
    speech = f"I've put {counted(len(lines), 'thing')} in the pantry: {wording.names(lines)}."
    return Reply(sentences(speech, *remarks), did="putting the order away")


def _without_repeats(lines: Iterable[Line]) -> list[list[Line]]:
    """In batches. A list holds a thing once, so one that is in two orders is ticked off in two goes."""
    batches: dict[int, list[Line]] = {}
    seen = Counter[str]()
    for line in lines:
        seen[key(line.total.thing)] += 1
        batches.setdefault(seen[key(line.total.thing)], []).append(line)
    return list(batches.values())


def _tick_off(call: Call, lines: Iterable[Line]) -> list[str]:
    return lists.tick(call, [lists.put(call, lists.SHOPPING, line.total) for line in lines])


def on_ticked(call: Call, event: lists.ItemsTicked) -> None:
    """What has been bought is no longer on its way, so it can be ordered again."""
    bought = Names(item.quantity.thing for item in event.items if item.list == lists.SHOPPING)
    waiting = shelf.on_order(call, ARRIVES_WITHIN_SECONDS)
    shelf.note_arrived(call.db, [line_id for line_id, line in waiting.items() if line.name in bought])
