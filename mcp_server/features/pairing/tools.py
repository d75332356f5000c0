"""Pairing a phone, seeing which are paired, and revoking one."""

from collections.abc import Iterator

from mcp_server.core import approvals, pin
from mcp_server.core.alerts import Alert, Urgency
from mcp_server.core.call import Call, Commit, Errand
from mcp_server.core.callers import OWNER_ONLY, PEOPLE
from mcp_server.core.network import web
from mcp_server.core.replies import Refusal, Reply, Step, ask, yes_or_no
from mcp_server.core.tools import tool
from mcp_server.features.outbox import qr_code
from mcp_server.features.pairing import addresses, invitation, phones
from mcp_server.features.pairing.addresses import PHONE_ADDRESS
from mcp_server.features.pairing.invitation import Invitation
from mcp_server.features.pairing.pins import require_at_home
from mcp_server.features.system.access import LAN
from mcp_server.spoken.lists import write_list
from mcp_server.spoken.when import write_day

VIEW = Step("get_phones")
PURPOSE = "pair or revoke a phone"
PIN_LASTS_SECONDS = 120
NEWS_SECONDS = 60
JUST_CHANGED = "If you have just changed a setting, try again in a moment."


@tool("Phones", "reads", card="phones", roles=PEOPLE)
def get_phones(call: Call) -> Reply:
    """The paired phones, whether there is a PIN, and the caller's own pairing codes while they last."""
    made = invitation.own(call)
    if made is None:
        _require_pin(call)
    paired, today = phones.paired(call.db), call.now.date()
    data = {
        "phones": [
            {
                "id": phone.id,
                "name": phone.name,
                "last_used": write_day(call.local(phone.seen_at).date(), today),
                "is_this_one": phone.caller == call.caller,
            }
            for phone in paired
        ],
        "has_pin": pin.is_set(call.db),
        "is_reachable": _is_reachable(call),
        "invitation": made and _described(call, made),
    }
    return Reply(f"Paired: {write_list(each.name for each in paired)}." if paired else "No phone is paired.", data)


@tool("Pair a phone", "changes", card="phones", roles=PEOPLE)
def invite_phone(call: Call, open_network: bool = False) -> Reply:
    """Give codes with which one phone can pair in the next five minutes. A paired phone acts as the owner.

    Args:
        open_network: Switch on the setting `lan` too, without which no phone can reach Trivet.
    """
    _require_pin(call)
    is_opening = not _is_reachable(call)
    if is_opening:
        if LAN.overridden:
            raise Refusal(f"The variable {LAN.variable} keeps me off the home network, so no phone can reach me.")
        if not open_network:
            question = yes_or_no("Shall I switch that on?", call.step.with_(open_network=True))
            return ask(question, "A phone needs me to listen on the home network.", view=VIEW)
        LAN.put(call.db, True)
    made, known = invitation.make(call), addresses.known(call.db)
    if is_opening:
        speech = "I'm joining the home network. In a moment, scan the code on the screen, or ask me again to hear it."
    elif known:
        where, digits = known[0].removeprefix("http://"), " ".join(made.typed_code)
        speech = f"Scan the code with your phone, or open {where} and enter {digits}."
    else:
        raise Refusal("No phone can reach me yet. Check that Trivet is running, and connected to the home network.")
    return Reply(speech, view=VIEW, private=True)


@tool("Stop pairing", "changes", card="phones", roles=PEOPLE)
def cancel_invitation(call: Call) -> Reply:
    """Make the pairing codes useless before their time."""
    invitation.withdraw(call)
    return Reply("Okay, that code no longer works.", undo="impossible")


@tool("Revoke a phone", "changes", card="phones", roles=PEOPLE)
def revoke_phone(call: Call, phone_id: int) -> Reply:
    """Shut a phone out at once, with a person's approval. It can only come back by pairing again."""
    _require_pin(call)
    phone = next((each for each in phones.paired(call.db) if each.id == phone_id), None)
    if phone is None:
        raise Refusal("That phone is no longer paired.", code="not_found")
    approvals.require(call, approvals.Terms(f"revoke {phone.name}"))
    call.db.execute("DELETE FROM phones WHERE id = ?", (phone.id,))
    if (made := invitation.standing(call)) and made.caller == phone.caller.name:
        invitation.withdraw(call)  # or it could let itself back in
    return Reply(f"Revoked {phone.name}.", view=VIEW, undo="impossible")


@tool("Check the network", "reads", roles=OWNER_ONLY)
async def check_network(errand: Errand) -> Commit:
    """Say where a phone can reach Trivet, and visit its HTTPS address, if there is one, as a phone would."""
    secure, known = await errand.transact(lambda call: (PHONE_ADDRESS.get(call.db), addresses.known(call.db)))
    if secure:
        try:
            page = await web.fetch(f"{secure}/phone/trivet.webmanifest", errand.caller)
        except Refusal as refusal:
            raise Refusal(f"{refusal.speech} {JUST_CHANGED}", code=refusal.code) from None
        if b"Trivet" not in page.content:
            raise Refusal(f"Something answers at {secure}, but it isn't Trivet's phone page.", code="unreachable")
        return lambda call: Reply(f"{secure} leads to the phone page, with a certificate that this device trusts.")
    if not await errand.transact(lambda call: LAN.get(call.db)):
        return lambda call: Reply("I'm set to listen on this device only.", {"failed": True})
    if not known:
        raise Refusal(f"I have no address on the home network. {JUST_CHANGED}", code="unreachable")
    return lambda call: Reply(f"I'm listening for phones at {write_list(known)}. There is no HTTPS address.")


def alerts(call: Call) -> Iterator[Alert]:
    """Nobody becomes the owner unnoticed."""
    for phone in phones.paired(call.db):
        if 0 <= call.instant - phone.paired_at < NEWS_SECONDS:
            yield Alert(f"phone:{phone.id}", f"{phone.name} is now paired.", Urgency.SOON)


def _require_pin(call: Call) -> None:
    require_at_home(call, PURPOSE, lasts_seconds=PIN_LASTS_SECONDS)


def _is_reachable(call: Call) -> bool:
    return bool(LAN.get(call.db) or PHONE_ADDRESS.get(call.db) or addresses.known(call.db))


def _described(call: Call, made: Invitation) -> dict[str, object]:
    links = {address: f"{address}/phone/#pair={made.link_code}" for address in addresses.known(call.db)[:4]}
    return {
        "code": made.typed_code,
        "seconds_left": round(made.ends_at - call.instant),
        "ways": [{"address": address, "link": link, "qr": qr_code(link)} for address, link in links.items()],
    }
