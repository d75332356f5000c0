"""What each stage of set-up shows. The changes themselves are made by the tools that make them on any other day."""

from collections.abc import Callable, Mapping
from functools import cache

from mcp_server.core import ledger, pin
from mcp_server.core.call import Call
from mcp_server.core.callers import KITCHEN, PEOPLE, TOUCH
from mcp_server.core.region import UNITS, country_of, units_of, zone_table
from mcp_server.core.replies import Context, Reply, Step
from mcp_server.core.tools import tool
from mcp_server.features.food import ALLERGENS
from mcp_server.features.pairing import invitation, phones
from mcp_server.features.setup import progress, screenless, wifi
from mcp_server.features.setup.progress import SOUND_CHECK, STAGES, Stage
from mcp_server.features.sound import WAKE_WORD, as_said

Shown = Mapping[str, object]
SOUND_CHECK_SECONDS = 600


@tool("Set-up", "reads", card="setup", roles=PEOPLE)
def get_setup(call: Call) -> Reply:
    """The stage that set-up has reached, if it is under way, and what that stage shows."""
    stage = progress.stage(call.db)
    setup = {"stage": stage, "stages": STAGES, "has_screen": screenless.has_screen(call)}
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
    shown = call.run(Step("get_phones")).data if invitation.own(call) else {}  # without one, that needs the PIN
    return {"phones": [phone.name for phone in phones.paired(call.db)], "invitation": shown.get("invitation")}


def _command(call: Call) -> Shown:
    since = progress.line_before_stage(call.db)
    lines = (line for line in ledger.recent(call.db, 20) if line.id > since and line.caller == KITCHEN.name)
    tried = next((line for line in lines if line.said and line.speech and line.engine != TOUCH), None)
    return {
        "wake_word": as_said(WAKE_WORD.get(call.db)),
        "tried": tried and {"heard": tried.said, "said": tried.speech},
    }


_SHOWN: dict[Stage, Callable[[Call], Shown]] = {
    "time": _time,
    "units": lambda call: {"units": units_of(call), "is_fixed": UNITS.overridden},
    "wifi": lambda call: {"wifi": wifi.described(call)},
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
