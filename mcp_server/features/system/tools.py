"""Tools that say what Trivet can do, and read and change any feature's settings by name."""

import re
from dataclasses import replace
from difflib import get_close_matches
from functools import cache
from typing import Annotated, Any
from zoneinfo import available_timezones

from pydantic import StringConstraints

from mcp_server.core import pin
from mcp_server.core.call import Call
from mcp_server.core.callers import OWNER_ONLY, PEOPLE, Role
from mcp_server.core.feature import Language
from mcp_server.core.replies import Refusal, Reply, sentences
from mcp_server.core.settings import TIME_ZONE, Setting
from mcp_server.core.tools import Name, tool
from mcp_server.core.ui.sections import Section
from mcp_server.features.system.views import label_of, pages
from mcp_server.spoken.lists import write_list
from mcp_server.spoken.words import counted

HEADLINE = (
    "I can set timers and reminders, keep lists and the calendar, remember allergies, and help with dinner. "
    "For more, ask what else I can do."
)


@tool("What Trivet can do", "reads", listed=False)
def get_help(call: Call, in_full: bool = False) -> Reply:
    """What Trivet can do: the headline or, `in_full`, every feature."""
    abilities = [feature.help for feature in call.catalogue.all(Language) if feature.help]
    return Reply(f"I can {write_list(abilities)}." if in_full else HEADLINE, {"abilities": abilities})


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


@tool("Pages of the settings", "reads", roles=OWNER_ONLY)
def get_setting_pages(call: Call, title: Name = "") -> Reply:
    """The pages of the settings. The one with this title comes with its fields; a secret's says only if it is set."""
    described = [
        {"title": page.title, "about": page.about, "icon": page.icon, "card": page.card, "test": page.test}
        | ({"fields": [_field(call, page, setting) for setting in page.settings]} if page.title == title else {})
        for page in pages(call.catalogue)
    ]
    return Reply(f"{counted(len(described), 'page')}.", {"pages": described})


def _field(call: Call, page: Section, setting: Setting[Any]) -> dict[str, object]:
    schema, value = setting.schema, setting.get(call.db)
    options = sorted({"", value, *_zones()}) if setting is TIME_ZONE else schema.get("enum")

    def labelled(name: re.Match[str]) -> str:
        return f"“{label_of(name[0])}”" if name[0] in call.catalogue.settings else name[0]

    return {
        "name": setting.name,
        "label": label_of(setting.name.removeprefix(f"{page.title.lower()}_")),
        "description": re.sub(r"\b[a-z]+(_[a-z]+)+\b", labelled, setting.description),
        "kind": "choice" if options else schema.get("format") or schema.get("type", "string"),
        "options": options,
        "secret": setting.secret,
        "value": bool(value) if setting.secret else value,
        "fixed_by": setting.variable if setting.overridden else None,
    }


@cache
def _zones() -> set[str]:
    return {"UTC", *(zone for zone in available_timezones() if "/" in zone and "Etc/" not in zone)}
