"""Medicines: who takes what and when, the calls for each dose, and the record of doses."""

from collections.abc import Iterator
from pathlib import Path

from mcp_server.core.call import Call
from mcp_server.core.feature import Feature
from mcp_server.core.names import NameSettled
from mcp_server.core.replies import Step
from mcp_server.core.store import first
from mcp_server.core.ui.tiles import MenuEntry
from mcp_server.core.undo import Row
from mcp_server.features import people
from mcp_server.features.medicine import agenda, alerts, allergies, names, speech, store
from mcp_server.features.medicine.agenda import doses_on
from mcp_server.features.medicine.drugs import drugs_like
from mcp_server.features.medicine.readers import READERS
from mcp_server.features.medicine.tools.choosing import VIEW
from mcp_server.features.medicine.tools.doses import credit_dose, record_dose, snooze_dose
from mcp_server.features.medicine.tools.medicines import add_medicine, change_medicine, confirm_medicines, stop_medicine
from mcp_server.features.medicine.tools.record import export_doses, get_doses, get_medicines

__all__ = ["FEATURE", "doses_on", "drugs_like", "taken_by"]


def taken_by(call: Call, person: people.Person) -> list[str]:
    """A sentence for each medicine that they take now: never one that was stopped, finished or declined."""
    return [f"{speech.takes(each, call.now)}." for each in store.current(call) if each.person_id == person.id]


def _vocabulary(call: Call) -> Iterator[tuple[str, str] | tuple[str, str, str]]:
    yield from (("drug", drug, heard) for heard, drug in store.hearings(call.db))
    for drug, person in store.names(call.db):
        yield "drug", drug
        if person:
            yield "patient", person


def _guard(call: Call, row: Row, restored: Row | None) -> str | None:
    """For both tables: an assistant gets no further by undoing than it would by asking."""
    drug = first(call.db, "SELECT drug FROM medicines WHERE id = ?", row.get("medicine", row["id"]))
    return f"change the record of {drug}" if drug and not call.caller.is_person else None


def _demo(call: Call) -> None:
    call.run(
        Step("add_medicine", {"drug": "heart medicine", "person": "Grandpa", "schedule": "at 8 pm", "reminders": False})
    )


FEATURE = Feature(
    Path(__file__).parent,
    tools=(
        *(add_medicine, change_medicine, stop_medicine, confirm_medicines),
        *(record_dose, credit_dose, snooze_dose, get_medicines, get_doses, export_doses),
    ),
    help="keep track of medicines and doses",
    readers=READERS,
    vocabulary=_vocabulary,
    alerts=alerts.dose_alerts,
    briefing=agenda.briefing,
    pinned=lambda call: [alerts.PINNED] if alerts.due_now(call) else [],
    tick=alerts.tick,
    handlers={
        people.RestrictionLearnt: allergies.on_restriction,
        NameSettled: names.on_settled,
        people.PersonRenamed: lambda call, renamed: names.word_of_doubles(call, renamed.person.id),
    },
    demo=_demo,
    guards={"medicines": _guard, "doses": _guard},
    tiles=agenda.tiles,
    menu=(MenuEntry("Medicine", "pill", VIEW),),
)
