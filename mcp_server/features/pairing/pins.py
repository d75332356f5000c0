"""Setting, entering and removing the PIN. The gate itself is `mcp_server.core.pin`."""

import asyncio
import re
from dataclasses import replace
from typing import Any

from pydantic import ValidationError

from mcp_server.core import pin as pins
from mcp_server.core import wire
from mcp_server.core.call import Call, Commit, Errand
from mcp_server.core.callers import PEOPLE
from mcp_server.core.readers import Reader, Scene
from mcp_server.core.replies import Blank, Question, Refusal, Reply, Step, ask
from mcp_server.core.tools import Secret, Text, tool
from mcp_server.spoken.numbers import read_number
from mcp_server.spoken.words import fold

NEW_PIN = Question("Enter the new PIN on the screen.", blank=Blank("new_pin", "pin", Step("set_pin")))
NO_PIN = "There is no PIN."
NOT_ALOUD = "I never take the PIN by voice or as a message."
_AROUND_A_PIN = frozenset({"my", "the", "our", "pin", "code", "number", "is", "it", "its", "and", "oh", "o", "double"})


def _read_spoken_pin(words: str, scene: Scene) -> dict[str, object] | None:
    """Digits count as an answer but are thrown away, so that they reach neither the ledger nor a model."""
    rest = [word for word in re.split(r"[\s,.-]+", fold(words).replace("'", "")) if word and word not in _AROUND_A_PIN]
    return {} if rest and all(word.isdigit() or read_number(word) is not None for word in rest) else None


SPOKEN_PIN = Reader(_read_spoken_pin, max_words=16)


@tool("Enter the PIN", "changes", roles=PEOPLE)
async def enter_pin(errand: Errand, purpose: Text, pin: Secret = "", then: dict[str, Any] | None = None) -> Commit:
    """Answer a question that asks for the PIN. If it is right, the call that was waiting for it is made.

    Args:
        purpose: As the question gave it.
        then: The waiting call, as the question gave it.
    """
    try:
        step = wire.typed(Step, then) if then else None
    except ValidationError:
        raise Refusal("That is not a call that I asked the PIN for.", code="invalid") from None
    question = pins.question(purpose, step)
    if not pin:
        return lambda call: replace(ask(question, NOT_ALOUD), private=True)
    lock, is_set = await errand.transact(lambda call: (pins.take_try(call), pins.is_set(call.db)))
    is_right = await asyncio.to_thread(lock.opens_to, pin) if lock else False
    if not (is_set or step):
        raise Refusal(NO_PIN, code="not_found")
    if is_set and not is_right:
        return lambda call: _turned_away(call, question)
    await errand.transact(lambda call: pins.note_entered(call, purpose))
    return await _resumed(errand, step) if step else lambda call: Reply("That's the PIN.")


@tool("Set the PIN", "changes", roles=PEOPLE)
async def set_pin(errand: Errand, pin: Secret = "") -> Commit:
    """Set the PIN, or change it. Changing it needs the old one, or a paired phone.

    Args:
        pin: 4 to 12 digits. Leave it out to be asked for it.
    """
    lock = await asyncio.to_thread(pins.Lock.of, pin) if re.fullmatch(r"[0-9]{4,12}", pin) else None

    def commit(call: Call) -> Reply:
        require_at_home(call, "change the PIN")
        if lock is None:
            return replace(ask(NEW_PIN, "A PIN is 4 to 12 digits." if pin else ""), private=True)
        pins.put(call.db, lock)
        return Reply("The PIN is set.", {"has_pin": True}, private=True)

    return commit


@tool("Remove the PIN", "changes", roles=PEOPLE)
def remove_pin(call: Call) -> Reply:
    """Take the PIN away, so that anyone in the kitchen may do what it guarded."""
    if not pins.is_set(call.db):
        raise Refusal(NO_PIN, code="not_found")
    require_at_home(call, "remove the PIN")
    pins.clear(call.db)
    return Reply("I've removed the PIN.", {"has_pin": False}, private=True)


def require_at_home(call: Call, purpose: str, *, lasts_seconds: float = pins.LASTS_SECONDS) -> None:
    """Whoever sets the PIN or pairs a phone can become the owner. A member's token, PIN or no PIN, is not enough."""
    if not call.caller.may_let_in:
        raise Refusal(f"To {purpose}, use the kitchen screen or a paired phone.", code="forbidden")
    pins.require(call, purpose, lasts_seconds=lasts_seconds)


def _turned_away(call: Call, question: Question) -> Reply:
    if seconds := pins.seconds_to_wait(call):
        raise Refusal(pins.write_wait(seconds), code="pin_locked")
    return replace(ask(question, "That's not the PIN."), data={"wrong_pin": True})


async def _resumed(errand: Errand, step: Step) -> Commit:
    waiting = await errand.transact(lambda call: call.catalogue.tool(step.tool))
    if waiting is enter_pin:
        raise Refusal("That is not a call that I asked the PIN for.", code="invalid")
    gathered = (
        await waiting.function(errand, **waiting.admit(errand.caller, step.arguments)) if waiting.gathers else None
    )

    def commit(call: Call) -> Reply:
        reply: Reply = gathered(replace(call, step=step)) if gathered else call.run(step)
        is_own_view = waiting.card and waiting.effect == "reads" and reply.status == "ok" and not reply.view
        return replace(reply, view=step) if is_own_view else reply

    return commit
