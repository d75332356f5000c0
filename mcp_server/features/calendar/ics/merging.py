"""Merging a file that holds only some occurrences of a series into the series that is already stored."""

from typing import Any

from mcp_server.features.calendar.ics.expanding import parse


def is_partial(ics: str) -> bool:
    """It holds exceptions alone, as the notice of one moved or cancelled occurrence does."""
    return "\nRECURRENCE-ID" in ics and all("RECURRENCE-ID" in event for event in parse(ics).walk("VEVENT"))


def merged(stored: str, new: str) -> str:
    """Each event of `new` takes the place of the one for its occurrence, and the others stay."""
    calendar, update = parse(stored), parse(new)
    replaced = set(map(_identity, update.subcomponents))
    kept = [each for each in calendar.subcomponents if _identity(each) not in replaced]
    calendar.subcomponents = sorted([*kept, *update.subcomponents], key=lambda each: each.name != "VTIMEZONE")
    return str(calendar.to_ical().decode())


def _identity(component: Any) -> tuple[str, object]:
    """Two times in different zones are equal if they are the same instant."""
    if component.name == "VTIMEZONE":
        return component.name, str(component.get("TZID"))
    return component.name, component["RECURRENCE-ID"].dt if "RECURRENCE-ID" in component else None
