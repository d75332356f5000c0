"""Alarms and reminders. Medicines are listed among them, and kept by the medicine feature."""

from collections.abc import Iterator
from pathlib import Path

from mcp_server.core.call import Call
from mcp_server.core.feature import Feature
from mcp_server.core.keeping import Keeping, masking
from mcp_server.core.quiet import TopicHushed
from mcp_server.core.replies import Step
from mcp_server.core.ui.tiles import MenuEntry
from mcp_server.features.people import PersonRenamed, person_key
from mcp_server.features.reminders import agenda, shelf, sounding
from mcp_server.features.reminders.adding import add_reminder, add_reminders
from mcp_server.features.reminders.agenda import Due, due_between
from mcp_server.features.reminders.changing import change_reminder
from mcp_server.features.reminders.dismissing import acknowledge_reminder, own_up, stop_reminding
from mcp_server.features.reminders.readers import READERS
from mcp_server.features.reminders.reading import get_reminders
from mcp_server.features.reminders.tile import tiles

__all__ = ["FEATURE", "Due", "due_between"]


def _vocabulary(call: Call) -> Iterator[tuple[str, str]]:
    return (("errand", text) for text in shelf.errands(call.db))


def _on_renamed(call: Call, renamed: PersonRenamed) -> None:
    """A reminder may be for anyone, in the household or not, so it holds a name."""
    for reminder in shelf.live(call.db):
        if reminder.person and person_key(reminder.person) == person_key(renamed.old_name):
            call.db.execute("UPDATE reminders SET person = ? WHERE id = ?", (renamed.person.name, reminder.id))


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
    handlers={TopicHushed: own_up, PersonRenamed: _on_renamed},
    demo=_demo,
    keeping=Keeping(masks={"reminders": masking("text")}),
    tiles=tiles,
    menu=(MenuEntry("Reminders", "bell", Step("get_reminders")),),
)
