"""Reading and changing any feature's settings by name."""

from dataclasses import replace
from difflib import get_close_matches
from typing import Annotated, Any

from pydantic import StringConstraints

from mcp_server.core import pin
from mcp_server.core.call import Call
from mcp_server.core.callers import PEOPLE, Role
from mcp_server.core.replies import Refusal, Reply, sentences
from mcp_server.core.settings import Setting
from mcp_server.core.tools import Name, tool
from mcp_server.spoken.words import counted


@tool("Settings", "reads", roles=PEOPLE)
def get_settings(call: Call, name: Name = "") -> Reply:
    """One setting, or all that the caller may see. A secret shows only whether it is set."""
    chosen = [_named(call, name)] if name else [each for each in call.catalogue.settings.values() if _may(call, each)]
    described = {setting.name: _described(call, setting) for setting in chosen}
    return Reply(f"{counted(len(chosen), 'setting')}.", {"settings": described})


@tool("Change a setting", "changes", roles=PEOPLE)
def set_setting(
    call: Call, name: Name, value: Annotated[str, StringConstraints(max_length=4000)] | bool | float
) -> Reply:
    """Change a setting. The value is checked against the setting's type."""
    setting = _named(call, name)
    is_private = setting.secret or setting.owner_only  # any member can read the ledger
    try:
        chosen = setting.put(call.db, _as_typed(value))
    except Refusal as refusal:  # it quotes the value, which may be a key in the wrong field
        return replace(refusal.reply(), private=is_private)
    if setting.needs_pin and chosen != setting.default:  # the default is the tightest; a refusal rolls this back
        pin.require(call, "change that setting")
    overridden = f"While the variable {setting.variable} is set, it overrides this." if setting.overridden else ""
    return Reply(
        sentences(f"Saved {setting.name}.", overridden),
        {"settings": {setting.name: _described(call, setting)}},
        did=f"changing {setting.name}",
        undo="impossible" if setting.needs_pin else "possible",  # or "undo that" would be a way round the PIN
        private=is_private,
    )


def _as_typed(value: str | bool | float) -> str:
    """As text, so that neither passes for a kind that it is not: 7 for seven seconds past midnight, or true for 1."""
    return value if isinstance(value, str) else str(value).lower().removesuffix(".0")


def _named(call: Call, name: str) -> Setting[Any]:
    name = name.lower().replace("-", "_")
    if name not in call.catalogue.settings:
        close = get_close_matches(name, call.catalogue.settings, n=1)
        hint = f"The nearest is {close[0]}." if close else ""
        raise Refusal(sentences(f"There is no setting called {name}.", hint), code="not_found")
    if not _may(call, setting := call.catalogue.settings[name]):
        raise Refusal(f"Only the owner can see or change {name}.", code="forbidden")
    return setting


def _may(call: Call, setting: Setting[Any]) -> bool:
    return call.caller.role == Role.OWNER or not (setting.owner_only or setting.secret)


def _described(call: Call, setting: Setting[Any]) -> dict[str, object]:
    value = setting.get(call.db)
    return {
        "value": ("(set)" if value else "(not set)") if setting.secret else value,
        "description": setting.description,
        "overridden": setting.overridden,
    }
