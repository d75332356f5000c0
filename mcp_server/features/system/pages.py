"""The settings as a phone draws them: every one on some page, with the kind of field that it needs."""

import re
from collections.abc import Iterator
from dataclasses import replace
from functools import cache
from typing import Any
from zoneinfo import available_timezones

from mcp_server.core.call import Call
from mcp_server.core.callers import OWNER_ONLY
from mcp_server.core.feature import Catalogue
from mcp_server.core.quiet import QUIET_FROM, QUIET_UNTIL
from mcp_server.core.replies import Reply, Step
from mcp_server.core.settings import TIME_ZONE, Setting
from mcp_server.core.tools import Name, tool
from mcp_server.core.ui.sections import Section
from mcp_server.features.system.access import LAN, LAN_NAMES
from mcp_server.spoken.words import capitalised, counted

SECTIONS = (
    Section(
        "Household",
        "Time zone, quiet hours and units.",
        (TIME_ZONE, QUIET_FROM, QUIET_UNTIL),
        test=Step("get_time"),
        icon="timer",
        order=20,
    ),
    Section("Network", "Which names Trivet answers to.", (LAN, LAN_NAMES), icon="activity", order=80),
)
_SPELLINGS = {
    "agentcore": "AgentCore", "api": "API", "apprise": "Apprise", "aws": "AWS", "https": "HTTPS", "id": "ID",
    "lan": "home network", "notify": "send by", "openai": "OpenAI", "tls": "TLS", "url": "address",
}  # fmt: skip


@tool("Pages of the settings", "reads", roles=OWNER_ONLY)
def get_setting_pages(call: Call, title: Name = "") -> Reply:
    """The pages of the settings. The one with this title comes with its fields; a secret's says only if it is set."""
    described = [
        {"title": page.title, "about": page.about, "icon": page.icon, "card": page.card, "test": page.test}
        | ({"fields": [_field(call, page, setting) for setting in page.settings]} if page.title == title else {})
        for page in pages(call.catalogue)
    ]
    return Reply(f"{counted(len(described), 'page')}.", {"pages": described})


def pages(catalogue: Catalogue) -> list[Section]:
    merged: dict[str, Section] = {}
    for section in _sections(catalogue):
        held = merged.get(section.title, Section(section.title))
        merged[section.title] = replace(
            held,
            about=held.about or section.about,
            settings=(*held.settings, *(each for each in section.settings if each not in held.settings)),
            card=held.card or section.card,
            test=held.test or section.test,
            icon=held.icon or section.icon,
            order=section.order if held.order == Section.order else held.order,
        )
    return sorted(merged.values(), key=lambda page: page.order)


def _sections(catalogue: Catalogue) -> Iterator[Section]:
    placed = {each.name for feature in catalogue.features for page in feature.sections for each in page.settings}
    for feature in catalogue.features:
        yield from feature.sections
        if unplaced := [each for each in feature.settings if each.name not in placed]:
            yield Section(_label(feature.name), settings=unplaced)


def _label(name: str) -> str:
    return capitalised(" ".join(_SPELLINGS.get(word, word) for word in name.split("_")))


def _field(call: Call, page: Section, setting: Setting[Any]) -> dict[str, object]:
    schema, value = setting.schema, setting.get(call.db)
    options = sorted({"", value, *_zones()}) if setting is TIME_ZONE else schema.get("enum")

    def labelled(name: re.Match[str]) -> str:
        return f"“{_label(name[0])}”" if name[0] in call.catalogue.settings else name[0]

    return {
        "name": setting.name,
        "label": _label(setting.name.removeprefix(f"{page.title.lower()}_")),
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
