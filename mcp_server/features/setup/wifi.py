"""Choosing a Wi-Fi network. Joining can take a minute, so the tools only ask, and a job does the waiting."""

import re
from typing import Annotated

from pydantic import StringConstraints

from mcp_server.core import wire
from mcp_server.core.call import Call, Commit, Errand
from mcp_server.core.callers import OWNER_ONLY, PEOPLE
from mcp_server.core.feature import Job
from mcp_server.core.replies import Refusal, Reply, Step, sentences
from mcp_server.core.store import Database, first, rows
from mcp_server.core.tools import Secret, tool
from mcp_server.features.setup import nmcli
from mcp_server.features.setup.nmcli import Network, Survey
from mcp_server.features.setup.progress import require_owner

VIEW = Step("get_wifi")
PURPOSE = "change the Wi-Fi"
LONGEST_NAME_BYTES = 32
WEAK_SIGNAL = 35


@tool("Wi-Fi", "reads", card="wifi", roles=PEOPLE)
def get_wifi(call: Call) -> Reply:
    """The networks that the last scan found, which one is joined, and how the last attempt to join went."""
    require_owner(call, PURPOSE)
    joined = [each.name for each in (_last(call.db)[0] or Survey()).networks if each.is_joined]
    speech = f"When I last looked, I was on {joined[0]}." if joined else "Choose a Wi-Fi network on the screen."
    return Reply(speech, {"wifi": described(call)})


@tool("Look for Wi-Fi", "housekeeping", roles=PEOPLE, idempotent=True)
def scan_wifi(call: Call) -> Reply:
    """Start a scan. `get_wifi` has the result a few seconds later."""
    require_owner(call, PURPOSE)
    if not _is_asking(call):
        call.db.execute("INSERT INTO wifi_requests VALUES (NULL, '', '')")
    return Reply("")


@tool("Join Wi-Fi", "changes", roles=PEOPLE, open_world=True)
def join_wifi(call: Call, name: Annotated[str, StringConstraints(min_length=1)], password: Secret = "") -> Reply:
    """Start to join a network. `get_wifi` tells how it went. If it fails, the earlier network is kept.

    Args:
        name: Exactly as the router has it. One that the scan did not find is taken to be hidden.
        password: None for an open network.
    """
    require_owner(call, PURPOSE)
    if joining := _joining(call.db):
        raise Refusal(f"I'm still trying to join {joining}.", code="conflict")
    network = _network(_last(call.db)[0], name, password)
    _check(network, password)
    call.db.execute("DELETE FROM wifi_requests")  # a scan that is under way has been overtaken
    call.db.execute("INSERT INTO wifi_requests VALUES (NULL, ?, ?)", (name, password if network.needs_password else ""))
    return Reply(f"Trying to join {name}.", private=True, undo="impossible")


@tool("Check the Wi-Fi", "reads", roles=OWNER_ONLY)
async def check_wifi(errand: Errand) -> Commit:
    """Ask the system which network is joined now, and how strong its signal is."""
    survey = await nmcli.survey(rescan=False)
    return lambda call: _verdict(survey)


def _verdict(survey: Survey) -> Reply:
    if joined := next((each for each in survey.networks if each.is_joined), None):
        advice = "That is weak: bring me closer to the router." if joined.signal < WEAK_SIGNAL else ""
        return Reply(sentences(f"I'm on {joined.name}, with a signal of {joined.signal}%.", advice))
    state = "I'm on no Wi-Fi network" if survey.has_radio else "This device has no Wi-Fi"
    if survey.has_cable:
        return Reply(f"{state}, but a cable is connected.")
    return Reply(f"{state}, and no cable is connected.", {"failed": True})


def described(call: Call) -> dict[str, object]:
    survey, problem = _last(call.db)
    joining = _joining(call.db)
    return {
        "is_scanning": _is_asking(call) and not joining,
        "joining": joining,
        "problem": "" if joining else problem,
        "has_radio": survey and survey.has_radio,
        "has_cable": survey and survey.has_cable,
        "networks": [
            {**wire.plain(each), "needs_password": each.needs_password} for each in (survey or Survey()).networks
        ],
    }


def _network(survey: Survey | None, name: str, password: str) -> Network:
    return (survey and survey.find(name)) or Network(name, 0, "wpa-psk" if password else "open")


def _check(network: Network, password: str) -> None:
    name = network.name
    if re.search(r"[\x00-\x1f\ud800-\udfff]", name + password):
        raise Refusal("A network's name and password can hold only what can be typed.", code="invalid")
    if len(name.encode()) > LONGEST_NAME_BYTES:
        raise Refusal(f"A network's name has at most {LONGEST_NAME_BYTES} letters.", code="invalid")
    if network.security == "unsupported":
        raise Refusal(f"{name} uses WEP or a user name. I can join only open, WPA2 and WPA3 home networks.")
    if network.needs_password and not password:
        raise Refusal(f"{name} needs a password.", code="invalid")
    is_key = re.fullmatch(r"[0-9a-fA-F]{64}", password)
    if network.security == "wpa-psk" and not (8 <= len(password.encode()) <= 63 or is_key):
        raise Refusal("A Wi-Fi password has 8 to 63 characters.", code="invalid")


def _last(db: Database) -> tuple[Survey | None, str]:
    for survey, problem in rows(db, "SELECT survey, problem FROM wifi_survey"):
        return wire.loads(Survey, survey) if survey else None, problem
    return None, ""


def _joining(db: Database) -> str:
    return first(db, "SELECT name FROM wifi_requests") or ""


def _is_asking(call: Call) -> bool:
    return bool(first(call.db, "SELECT 1 FROM wifi_requests"))


async def _ask(errand: Errand) -> None:
    requests, (before, _) = await errand.transact(
        lambda call: (rows(call.db, "SELECT id, name, password FROM wifi_requests"), _last(call.db))
    )
    for request, name, password in requests:
        survey, problem = None, "Something went wrong on my side."
        try:
            survey, problem = await _outcome(before, name, password)
        finally:
            await _note(errand, request, survey, problem)
        if password:
            await errand.custodian.scrub()


async def _outcome(before: Survey | None, name: str, password: str) -> tuple[Survey | None, str]:
    problem = ""
    if name:
        network = _network(before, name, password)
        try:
            await nmcli.join(name, password, network.security, hidden=not (before and before.find(name)))
        except Refusal as refusal:
            problem = refusal.speech
    try:
        return await nmcli.survey(rescan=not name), problem
    except Refusal as refusal:
        return None, problem or refusal.speech


async def _note(errand: Errand, request: int, survey: Survey | None, problem: str) -> None:
    sql = "DELETE FROM wifi_requests WHERE id = ?; DELETE FROM wifi_survey; INSERT INTO wifi_survey VALUES (?, ?)"
    await errand.transact(lambda call: rows(call.db, sql, request, wire.dumps(survey) if survey else "", problem))


ASKING = Job(_is_asking, _ask)
