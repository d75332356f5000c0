"""SQL for the short-lived codes by which a phone pairs: a long one in a QR code, and six digits to type."""

import hmac
import re
import secrets
from dataclasses import astuple, dataclass, replace

from mcp_server.core import ledger
from mcp_server.core.call import Call
from mcp_server.core.callers import TOUCH, Origin
from mcp_server.core.replies import Reply, Step
from mcp_server.core.store import rows
from mcp_server.features.pairing.store import phones
from mcp_server.features.pairing.store.phones import Phone

LASTS_SECONDS = 300
MOST_TRIES = 5


@dataclass(frozen=True)
class Invitation:
    caller: str
    link_code: str
    typed_code: str
    made_at: float
    failures: int = 0

    @property
    def ends_at(self) -> float:
        return self.made_at + LASTS_SECONDS

    def takes(self, code: str) -> bool:
        given = re.sub(r"[\s-]", "", code).encode(errors="replace")
        return any(hmac.compare_digest(given, own.encode()) for own in (self.link_code, self.typed_code))


def make(call: Call) -> Invitation:
    """It takes the place of any earlier one."""
    made = Invitation(call.caller.name, secrets.token_hex(16), f"{secrets.randbelow(10**6):06}", call.instant)
    call.db.execute("INSERT OR REPLACE INTO pairing_invitation VALUES (1, ?, ?, ?, ?, ?)", astuple(made))
    return made


def standing(call: Call) -> Invitation | None:
    for row in rows(call.db, "SELECT caller, link_code, typed_code, made_at, failures FROM pairing_invitation"):
        made = Invitation(*row)
        if made.made_at <= call.instant < made.ends_at and made.failures < MOST_TRIES:
            return made
    return None


def own(call: Call) -> Invitation | None:
    """Only whoever asked for the codes is shown them."""
    made = standing(call)
    return made if made and made.caller == call.caller.name else None


def withdraw(call: Call) -> None:
    call.db.execute("DELETE FROM pairing_invitation WHERE true")  # with no WHERE, even an empty table is written


def tick(call: Call) -> list[float]:
    if made := standing(call):
        return [made.ends_at]
    withdraw(call)
    return []


def redeem(call: Call, code: str, name: str) -> tuple[Phone, str] | None:
    """Pair a phone, and give its token. A wrong code raises nothing, since the try must be counted."""
    made = standing(call)
    if made is None:
        return None
    if not made.takes(code):
        call.db.execute("UPDATE pairing_invitation SET failures = failures + 1")
        return None
    withdraw(call)
    phone, token = phones.add(call, name)
    as_phone = replace(call, caller=phone.caller, step=Step("pair"))
    ledger.record(as_phone, Origin(engine=TOUCH), Reply(f"Paired {phone.name}."), changed=True, took_ms=0)
    return phone, token
