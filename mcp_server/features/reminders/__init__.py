"""Alarms, reminders, and medicine that must not be missed."""

from collections.abc import Iterator
from pathlib import Path

from mcp_server.core.call import Call
from mcp_server.core.feature import Feature
from mcp_server.core.quiet import TopicHushed
from mcp_server.core.replies import Step
from mcp_server.core.ui.tiles import MenuEntry
from mcp_server.features.reminders import agenda, shelf, sounding
from mcp_server.features.reminders.adding import add_reminder, add_reminders
from mcp_server.features.reminders.agenda import Due, due_between
from mcp_server.features.reminders.changing import change_reminder, guard_medicine
from mcp_server.features.reminders.dismissing import acknowledge_reminder, own_up, stop_reminding
from mcp_server.features.reminders.medicine import MEDICINE
from mcp_server.features.reminders.readers import READERS
from mcp_server.features.reminders.reading import get_reminders
from mcp_server.features.reminders.reminder import Reminder
from mcp_server.features.reminders.shelf import medicine_reminders
from mcp_server.features.reminders.tile import tiles

__all__ = ["FEATURE", "MEDICINE", "Due", "Reminder", "due_between", "medicine_reminders"]


def _vocabulary(call: Call) -> Iterator[tuple[str, str]]:
    yield from (("patient", name) for name in shelf.patients(call.db))
    yield from (("errand", text) for text in shelf.errands(call.db))


def _demo(call: Call) -> None:
    for text, when in (("return the library books", "in 2 days at 4:30 pm"), ("descale the kettle", "no time")):
        call.run(Step("add_reminder", {"text": text, "when": when}))


FEATURE = Feature(
    Path(__file__).parent,
    tools=(add_reminder, add_reminders, change_reminder, get_reminders, acknowledge_reminder, stop_reminding),
    help="set alarms and reminders",
    readers=READERS,
    vocabulary=_vocabulary,
    alerts=sounding.reminder_alerts,
    briefing=agenda.briefing,
    pinned=lambda call: [sounding.PINNED] if sounding.fallen(call) else [],
    tick=sounding.tick,
    handlers={TopicHushed: own_up},
    demo=_demo,
    guards={"reminders": guard_medicine, "reminder_turns": guard_medicine},
    tiles=tiles,
    menu=(MenuEntry("Reminders", "bell", Step("get_reminders")),),
)
