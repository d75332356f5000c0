"""Tools for the stages of set-up, and for Wi-Fi. Those only ask for a scan or a join; a job does the waiting."""

import re
from collections.abc import Callable, Mapping
from functools import cache
from typing import Annotated, Literal

from pydantic import StringConstraints

from mcp_server.core import ledger, pin, wire
from mcp_server.core.call import Call, Commit, Errand
from mcp_server.core.callers import KITCHEN, OWNER_ONLY, PEOPLE, TOUCH
from mcp_server.core.region import UNITS, country_of, units_of, zone_table
from mcp_server.core.replies import Context, Refusal, Reply, Step, sentences
from mcp_server.core.tools import Secret, tool
from mcp_server.features.food import ALLERGENS
from mcp_server.features.pairing.store import own_invitation, paired_phones
from mcp_server.features.pairing.tools import require_at_home
from mcp_server.features.setup import alerts, client, store
from mcp_server.features.setup.model import STAGES, Network, Stage, Survey, Watch, network_called
from mcp_server.features.sound import WAKE_WORD
from mcp_server.spoken.names import wake_phrase

VIEW = Step("get_setup")
SOUND_CHECK = "sound_check"
PIN_LASTS_SECONDS = 600
"""Long enough to find the router, and to type what is written on it."""
Shown = Mapping[str, object]
SOUND_CHECK_SECONDS = 600
WIFI_VIEW = Step("get_wifi")
PURPOSE = "change the Wi-Fi"
LONGEST_NAME_BYTES = 32
WEAK_SIGNAL = 35


def require_owner(call: Call, purpose: str) -> None:
    """Whoever is setting Trivet up at its screen is taken for the owner. Afterwards that takes the PIN."""
    if not (call.caller == KITCHEN and store.stage(call.db)):
        require_at_home(call, purpose, lasts_seconds=PIN_LASTS_SECONDS)


@tool("Move through set-up", "changes", roles=PEOPLE, idempotent=True)
def move_setup(call: Call, to: Literal[Stage, "done"] = "time") -> Reply:
    """Go to a stage of set-up, or finish it. Starting it again erases nothing, and needs the PIN."""
    require_owner(call, "run set-up")
    was_running = store.stage(call.db) is not None
    store.move_to(call.db, to, starts=not was_running)
    end_of_check = Context(SOUND_CHECK, lasts_seconds=0)
    if to == "done":
        return Reply("Trivet is ready. Set-up stays in the menu.", context=end_of_check, undo="impossible")
    speech = "" if was_running else "Set-up is on the screen, and on any paired phone."
    return Reply(speech, view=VIEW, context=end_of_check, undo="impossible")


@tool("Set-up", "reads", card="setup", roles=PEOPLE)
def get_setup(call: Call) -> Reply:
    """The stage that set-up has reached, if it is under way, and what that stage shows."""
    stage = store.stage(call.db)
    setup = {"stage": stage, "stages": STAGES, "has_screen": alerts.has_screen(call)}
    if stage is None:
        return Reply("Set-up is not under way.", {"setup": setup})
    speech = f"Set-up is at step {STAGES.index(stage) + 1} of {len(STAGES)}."
    return Reply(speech, {"setup": {**setup, **_SHOWN[stage](call)}})


@tool("Check the microphone", "reads", roles=PEOPLE)
def check_microphone(call: Call) -> Reply:
    """Have the kitchen's screen follow the microphone's loudness for ten minutes. Only that screen can ask."""
    return Reply("", context=Context(SOUND_CHECK, SOUND_CHECK_SECONDS, fleeting=False))


def _time(call: Call) -> Shown:
    clock = call.run(Step("get_clock")).data
    return {"zone": str(call.zone), "country": country_of(call.zone), "zones": _zones(), "clock": clock}


def _phone(call: Call) -> Shown:
    shown = call.run(Step("get_phones")).data if own_invitation(call) else {}  # without one, that needs the PIN
    return {"phones": [phone.name for phone in paired_phones(call.db)], "invitation": shown.get("invitation")}


def _command(call: Call) -> Shown:
    since = store.line_before_stage(call.db)
    lines = (line for line in ledger.recent(call.db, 20) if line.id > since and line.caller == KITCHEN.name)
    tried = next((line for line in lines if line.said and line.speech and line.engine != TOUCH), None)
    return {
        "wake_word": wake_phrase(WAKE_WORD.get(call.db)),
        "tried": tried and {"heard": tried.said, "said": tried.speech},
    }


_SHOWN: dict[Stage, Callable[[Call], Shown]] = {
    "time": _time,
    "units": lambda call: {"units": units_of(call), "is_fixed": UNITS.overridden},
    "wifi": lambda call: {"wifi": described(call)},
    "sound": lambda call: call.run(Step("get_sound")).data,
    "people": lambda call: {
        "people": call.run(Step("get_memory", {"only_people": True})).data["people"],
        "allergens": ALLERGENS,
    },
    "pin": lambda call: {"has_pin": pin.is_set(call.db)},
    "phone": _phone,
    "command": _command,
}


@cache
def _zones() -> list[dict[str, str]]:
    """A country's zones are listed with the most populous first, where geography allows."""
    return [{"name": name, "country": code, "note": " ".join(note)} for code, _, name, *note in zone_table("zone.tab")]


@tool("A screen shows set-up", "housekeeping", roles=PEOPLE, idempotent=True)
def note_screen(call: Call) -> Reply:
    """The kitchen's screen has painted set-up, so there is no need to speak a pairing code."""
    if call.caller == KITCHEN:
        store.save_watch(call, Watch(call.moment.boot, True, 0))
    return Reply("")


@tool("The PIN's reset is known", "changes", roles=PEOPLE, idempotent=True)
def acknowledge_pin_reset(call: Call) -> Reply:
    """Put away the notice that a file on the card has cleared the PIN."""
    store.drop_pin_resets(call.db)
    return Reply("Okay. Until there is a new PIN, anyone in the kitchen can do what it guarded.", undo="impossible")


@tool("Wi-Fi", "reads", card="wifi", roles=PEOPLE)
def get_wifi(call: Call) -> Reply:
    """The networks that the last scan found, which one is joined, and how the last attempt to join went."""
    require_owner(call, PURPOSE)
    joined = [each.name for each in (store.last_survey(call.db)[0] or Survey()).networks if each.is_joined]
    speech = f"When I last looked, I was on {joined[0]}." if joined else "Choose a Wi-Fi network on the screen."
    return Reply(speech, {"wifi": described(call)})


@tool("Look for Wi-Fi", "housekeeping", roles=PEOPLE, idempotent=True)
def scan_wifi(call: Call) -> Reply:
    """Start a scan. `get_wifi` has the result a few seconds later."""
    require_owner(call, PURPOSE)
    if not store.has_wifi_request(call):
        store.request_wifi(call.db)
    return Reply("")


@tool("Join Wi-Fi", "changes", roles=PEOPLE, open_world=True)
def join_wifi(call: Call, name: Annotated[str, StringConstraints(min_length=1)], password: Secret = "") -> Reply:
    """Start to join a network. `get_wifi` tells how it went. If it fails, the earlier network is kept.

    Args:
        name: Exactly as the router has it. One that the scan did not find is taken to be hidden.
        password: None for an open network.
    """
    require_owner(call, PURPOSE)
    if joining := store.joining(call.db):
        raise Refusal(f"I'm still trying to join {joining}.", code="conflict")
    network = network_called(store.last_survey(call.db)[0], name, password)
    _check(network, password)
    store.request_wifi(call.db, name, password if network.needs_password else "")
    return Reply(f"Trying to join {name}.", private=True, undo="impossible")


@tool("Check the Wi-Fi", "reads", roles=OWNER_ONLY)
async def check_wifi(errand: Errand) -> Commit:
    """Ask the system which network is joined now, and how strong its signal is."""
    survey = await client.survey(rescan=False)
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
    survey, problem = store.last_survey(call.db)
    joining = store.joining(call.db)
    return {
        "is_scanning": store.has_wifi_request(call) and not joining,
        "joining": joining,
        "problem": "" if joining else problem,
        "has_radio": survey and survey.has_radio,
        "has_cable": survey and survey.has_cable,
        "networks": [
            {**wire.plain(each), "needs_password": each.needs_password} for each in (survey or Survey()).networks
        ],
    }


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
