"""Alerts that say where a phone can find a Trivet with no screen, and that the PIN was reset."""

from collections.abc import Iterator
from dataclasses import replace

from mcp_server.core import pin
from mcp_server.core.alerts import Alert, Urgency
from mcp_server.core.call import Call
from mcp_server.core.callers import KITCHEN
from mcp_server.core.replies import Step
from mcp_server.features.pairing.store import LASTS_SECONDS, invite, known_addresses, paired_phones, standing_invitation
from mcp_server.features.setup import store
from mcp_server.features.setup.model import Watch
from mcp_server.features.setup.service import TOLD
from mcp_server.features.sound import WAKE_WORD
from mcp_server.spoken.names import wake_phrase

PATIENCE_SECONDS = 90
"""Time for a browser to start from an SD card."""
MOST_TIMES = 3
NO_NETWORK = (
    "Hello, I'm Trivet. I can't find a screen or a network. "
    "Plug in a screen or a network cable, or give me your Wi-Fi when you write my card."
)


def has_screen(call: Call) -> bool:
    return bool((watch := store.current_watch(call)) and watch.has_screen)


def tick(call: Call) -> list[float]:
    if not _is_unclaimed(call):
        return []
    now = call.moment.monotonic
    watch = store.current_watch(call) or store.save_watch(call, Watch(call.moment.boot, False, now + PATIENCE_SECONDS))
    if watch.has_screen or watch.times_spoken >= MOST_TIMES:
        return []
    if now >= watch.speak_at_monotonic and known_addresses(call.db) and not standing_invitation(call):
        invite(replace(call, caller=KITCHEN))
        watch = store.save_watch(call, Watch(watch.boot, False, now + LASTS_SECONDS, watch.times_spoken + 1))
    return [call.instant + watch.speak_at_monotonic - now]


def screenless_alerts(call: Call) -> Iterator[Alert]:
    watch = store.current_watch(call)
    if watch is None or watch.has_screen or not _is_unclaimed(call):
        return
    known, made = known_addresses(call.db), standing_invitation(call)
    if not known and call.moment.monotonic >= watch.speak_at_monotonic:
        yield Alert(f"setup:{watch.boot}:offline", NO_NETWORK, Urgency.APPOINTED)
    elif known and made and watch.times_spoken:
        is_kitchen = call.caller == KITCHEN
        statement = _directions(call, known, made.typed_code) if is_kitchen else "I'm waiting for a phone to pair."
        yield Alert(f"setup:{watch.boot}:{watch.times_spoken}", statement, Urgency.APPOINTED, private=is_kitchen)


def _directions(call: Call, known: list[str], code: str) -> str:
    where = ", or ".join(address.removeprefix("http://") for address in known[:2])
    digits = " ".join(code)
    return (
        f"Hello, I'm Trivet. To set me up, open a phone's browser at {where}. Then enter {digits}. That's {digits}. "
        f"For a new code, say: {wake_phrase(WAKE_WORD.get(call.db))}, pair my phone."
    )


def _is_unclaimed(call: Call) -> bool:
    """A code makes whoever hears it the owner, so none is offered once anyone has a PIN, a phone or a token."""
    if store.stage(call.db) is None:
        return False
    return not (pin.is_set(call.db) or paired_phones(call.db) or store.has_tokens(call.db))


def pin_reset_alerts(call: Call) -> Iterator[Alert]:
    for at in store.pin_resets(call.db):
        yield Alert(f"pin-reset:{at:.0f}", TOLD, Urgency.APPOINTED, acknowledge=Step("acknowledge_pin_reset"))
