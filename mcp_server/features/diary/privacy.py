"""Who may read the diary, and keeping its words out of the ledger."""

from collections.abc import Callable
from dataclasses import replace

from mcp_server.core import approvals, pin
from mcp_server.core.call import Call
from mcp_server.core.replies import Refusal, Reply
from mcp_server.core.settings import Setting
from mcp_server.core.store import atomic

KEEP_FROM_MODELS = Setting(
    "diary_keep_from_models",
    True,
    bool,
    "No language model or assistant is ever given the words of a diary entry.",
    needs_pin=True,
)
OPEN_TO_ASSISTANTS = Setting(
    "diary_open_to_assistants",
    False,
    bool,
    "Assistants may read the diary, unless it is kept from models.",
    needs_pin=True,
)


def require_access(call: Call) -> None:
    if not call.caller.is_person:
        _require_leave(call)
    if call.caller.has_person_at_hand:  # asking Trivet's own model to read it out is no way round the PIN
        pin.require(call, "read the diary")


def _require_leave(call: Call) -> None:
    if KEEP_FROM_MODELS.get(call.db):
        raise Refusal("The diary is kept from all language models.", code="forbidden")
    if not OPEN_TO_ASSISTANTS.get(call.db):
        raise Refusal(f"The diary is private. A person can open it with {OPEN_TO_ASSISTANTS.name}.", code="forbidden")


def may_ask_a_model(call: Call) -> bool:
    return not KEEP_FROM_MODELS.get(call.db) and call.model_is_usable


def privately(call: Call, work: Callable[[], Reply]) -> Reply:
    """The reply, marked private. A refusal or a proposal that got past this would be written down with its request."""
    try:
        with atomic(call.db):
            reply = work()
    except Refusal as refusal:
        reply = refusal.reply()
    except approvals.ApprovalNeeded as needed:
        reply = approvals.propose(call, needed)
    return replace(reply, private=True)
