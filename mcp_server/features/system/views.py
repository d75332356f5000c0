"""The settings as a phone draws them: every one on some page, with the kind of field that it needs."""

from collections.abc import Iterator
from dataclasses import replace

from mcp_server.core.feature import Feature
from mcp_server.core.registry import Registry
from mcp_server.core.ui.sections import Section
from mcp_server.spoken.words import capitalised

_SPELLINGS = {
    "agentcore": "AgentCore", "api": "API", "apprise": "Apprise", "aws": "AWS", "https": "HTTPS", "id": "ID",
    "lan": "home network", "notify": "send by", "openai": "OpenAI", "tls": "TLS", "url": "address",
}  # fmt: skip


def pages(catalogue: Registry) -> list[Section]:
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


def _sections(catalogue: Registry) -> Iterator[Section]:
    placed = {each.name for feature in catalogue.all(Feature) for page in feature.sections for each in page.settings}
    for feature in catalogue.all(Feature):
        yield from feature.sections
        if unplaced := [each for each in feature.settings if each.name not in placed]:
            yield Section(label_of(feature.name), settings=unplaced)


def label_of(name: str) -> str:
    return capitalised(" ".join(_SPELLINGS.get(word, word) for word in name.split("_")))
